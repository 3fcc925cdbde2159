// Ownership for the objects of isl, the integer set library.
#pragma once

#include <isl/aff.h>
#include <isl/ctx.h>
#include <isl/id.h>
#include <isl/local_space.h>
#include <isl/map.h>
#include <isl/point.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include <type_traits>
#include <utility>

namespace assay::polyhedral {

template <typename Raw>
struct IslTraits;

#define ASSAY_ISL_TYPE(name)                                                                       \
  template <>                                                                                      \
  struct IslTraits<isl_##name> {                                                                   \
    static constexpr auto copy = isl_##name##_copy;                                                \
    static constexpr auto free = isl_##name##_free;                                                \
  };
ASSAY_ISL_TYPE(basic_map)
ASSAY_ISL_TYPE(basic_set)
ASSAY_ISL_TYPE(id)
ASSAY_ISL_TYPE(local_space)
ASSAY_ISL_TYPE(map)
ASSAY_ISL_TYPE(point)
ASSAY_ISL_TYPE(pw_aff)
ASSAY_ISL_TYPE(pw_multi_aff)
ASSAY_ISL_TYPE(set)
ASSAY_ISL_TYPE(space)
ASSAY_ISL_TYPE(val)
#undef ASSAY_ISL_TYPE

/// Once isl has failed or spent its budget, its functions give null, and they all accept null. So
/// it is enough to ask the context for errors before a result is believed.
template <typename Raw>
class Handle {
public:
  Handle() = default;
  explicit Handle(Raw *raw) : raw(raw) {}
  Handle(const Handle &other) : raw(other.copy()) {}
  Handle(Handle &&other) noexcept : raw(std::exchange(other.raw, nullptr)) {}
  Handle &operator=(Handle other) noexcept {
    std::swap(raw, other.raw);
    return *this;
  }
  ~Handle() { IslTraits<Raw>::free(raw); }

  explicit operator bool() const { return raw != nullptr; }
  Raw *get() const { return raw; }
  Raw *copy() const { return IslTraits<Raw>::copy(raw); }

private:
  Raw *raw = nullptr;
};

using Set = Handle<isl_set>;
using Map = Handle<isl_map>;
/// A piecewise quasi-affine function.
using Affine = Handle<isl_pw_aff>;
using Val = Handle<isl_val>;

namespace detail {
template <typename Raw>
Raw *given(const Handle<Raw> &handle) {
  return handle.copy();
}
template <typename Raw>
Raw *lent(const Handle<Raw> &handle) {
  return handle.get();
}
auto given(auto other) { return other; }
auto lent(auto other) { return other; }

auto wrapped(auto result) {
  if constexpr (std::is_pointer_v<decltype(result)>)
    return Handle(result);
  else if constexpr (std::is_same_v<decltype(result), isl_bool>)
    return result == isl_bool_true;
  else
    return result;
}
} // namespace detail

/// Calls a function whose parameters are `__isl_take`.
auto take(auto function, const auto &...arguments) {
  return detail::wrapped(function(detail::given(arguments)...));
}
/// Calls a function whose parameters are `__isl_keep`.
auto keep(auto function, const auto &...arguments) {
  return detail::wrapped(function(detail::lent(arguments)...));
}

inline Set operator&(const Set &lhs, const Set &rhs) { return take(isl_set_intersect, lhs, rhs); }
inline Set operator|(const Set &lhs, const Set &rhs) { return take(isl_set_union, lhs, rhs); }
inline Set operator-(const Set &lhs, const Set &rhs) { return take(isl_set_subtract, lhs, rhs); }
inline Set operator~(const Set &set) { return take(isl_set_complement, set); }
inline Map operator&(const Map &lhs, const Map &rhs) { return take(isl_map_intersect, lhs, rhs); }
inline Map operator|(const Map &lhs, const Map &rhs) { return take(isl_map_union, lhs, rhs); }
inline Map operator-(const Map &lhs, const Map &rhs) { return take(isl_map_subtract, lhs, rhs); }
inline Affine operator+(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_add, lhs, rhs);
}
inline Affine operator-(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_sub, lhs, rhs);
}
inline Set operator<(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_lt_set, lhs, rhs);
}
inline Set operator<=(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_le_set, lhs, rhs);
}
inline Set whereEqual(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_eq_set, lhs, rhs);
}
inline Set whereUnequal(const Affine &lhs, const Affine &rhs) {
  return take(isl_pw_aff_ne_set, lhs, rhs);
}

inline bool isEmpty(const Set &set) { return keep(isl_set_is_empty, set); }
inline bool isEmpty(const Map &map) { return keep(isl_map_is_empty, map); }
inline Set coalesced(const Set &set) { return take(isl_set_coalesce, set); }
inline Map coalesced(const Map &map) { return take(isl_map_coalesce, map); }
inline Map reversed(const Map &map) { return take(isl_map_reverse, map); }
/// `first`, and then `second`.
inline Map composed(const Map &first, const Map &second) {
  return take(isl_map_apply_range, first, second);
}
inline Map restricted(const Map &map, const Set &domain) {
  return take(isl_map_intersect_domain, map, domain);
}
inline Affine restricted(const Affine &function, const Set &domain) {
  return take(isl_pw_aff_intersect_domain, function, domain);
}
inline Affine selected(const Set &condition, const Affine &ifTrue, const Affine &ifFalse) {
  return take(isl_pw_aff_union_add, restricted(ifTrue, condition),
              take(isl_pw_aff_subtract_domain, ifFalse, condition));
}

// An instance of code has one dimension for each loop around it. These add inner loops, on which
// the object does not depend.
inline Set atDepth(const Set &set, unsigned depth) {
  const isl_size own = keep(isl_set_dim, set, isl_dim_set);
  return own < 0 || own == static_cast<isl_size>(depth)
             ? set
             : take(isl_set_add_dims, set, isl_dim_set, depth - own);
}
inline Affine atDepth(const Affine &function, unsigned depth) {
  const isl_size own = keep(isl_pw_aff_dim, function, isl_dim_in);
  return own < 0 || own == static_cast<isl_size>(depth)
             ? function
             : take(isl_pw_aff_add_dims, function, isl_dim_in, depth - own);
}
inline Map atDepth(const Map &map, unsigned depth) {
  const isl_size own = keep(isl_map_dim, map, isl_dim_in);
  return own < 0 || own == static_cast<isl_size>(depth)
             ? map
             : take(isl_map_add_dims, map, isl_dim_in, depth - own);
}

} // namespace assay::polyhedral
