// Values as bytes, for messages between forks of one program. The bytes are never stored, so they
// have no version and no fixed layout.
//
// Trivially copyable types, strings, vectors, optionals, pairs, variants and APInts need nothing.
// Any other struct needs a function beside it that lists its fields:
//
//   void visitFields(auto &visit, Reply &reply) {
//     auto &[status, text] = reply; // Stops compiling when Reply gains a field.
//     visit(status, text);
//   }
#pragma once

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <variant>

namespace assay {
namespace detail {

/// Hands the bytes of each field to `copy`, which reads them or writes them.
template <typename Copy>
struct FieldWalker {
  void operator()(auto &...values) { (walk(values), ...); }

  template <typename T>
  void walk(std::optional<T> &value) {
    bool isPresent = value.has_value();
    walk(isPresent);
    if (isPresent)
      walk(value ? *value : value.emplace());
  }

  template <typename First, typename Second>
  void walk(std::pair<First, Second> &value) {
    (*this)(value.first, value.second);
  }

  template <typename... Ts>
  void walk(std::variant<Ts...> &value) {
    size_t index = value.index();
    walk(index);
    size_t each = 0;
    if (index != value.index())
      ((each++ == index ? void(value.template emplace<Ts>()) : void()), ...);
    std::visit(*this, value);
  }

  void walk(llvm::APInt &value) {
    unsigned width = value.getBitWidth();
    llvm::SmallVector<uint64_t, 2> words(llvm::ArrayRef(value.getRawData(), value.getNumWords()));
    (*this)(width, words);
    if constexpr (Copy::fillsValues)
      value = llvm::APInt(width, words);
  }

  template <typename T>
  void walk(T &value) {
    static_assert(!std::is_pointer_v<T> && !std::is_same_v<T, llvm::StringRef>,
                  "the other process cannot follow a pointer");
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy(&value, sizeof value);
    } else if constexpr (std::ranges::contiguous_range<T>) {
      size_t size = value.size();
      walk(size);
      if constexpr (Copy::fillsValues)
        value.resize(size);
      if constexpr (std::is_trivially_copyable_v<std::ranges::range_value_t<T>>)
        copy(value.data(), size * sizeof value[0]);
      else
        for (auto &element : value)
          walk(element);
    } else {
      visitFields(*this, value);
    }
  }

  Copy copy;
};

struct ByteWriter {
  static constexpr bool fillsValues = false;
  void operator()(const void *field, size_t size) {
    bytes.append(static_cast<const char *>(field), size);
  }
  std::string bytes;
};

struct ByteReader {
  static constexpr bool fillsValues = true;
  void operator()(void *field, size_t size) {
    std::copy_n(bytes.begin(), size, static_cast<char *>(field));
    bytes = bytes.drop_front(size);
  }
  llvm::StringRef bytes;
};

} // namespace detail

template <typename T>
std::string serialize(const T &value) {
  detail::FieldWalker<detail::ByteWriter> walker;
  // One `visitFields` serves both directions, and a writer changes nothing.
  walker(const_cast<T &>(value));
  return std::move(walker.copy.bytes);
}

template <typename T>
T deserialize(llvm::StringRef bytes) {
  T value{};
  detail::FieldWalker<detail::ByteReader>{{bytes}}(value);
  return value;
}

} // namespace assay
