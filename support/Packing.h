// Structs as messages between forks. Each needs a `visitFields(visit, value)` in this namespace.
#pragma once

#include "verify/smt/Message.h"

#include <optional>
#include <ranges>

namespace assay {

/// Hands every plain value in its arguments to `copy`, which reads it or writes it.
template <typename Copy>
struct FieldWalker {
  void operator()(auto &...values) { (walk(values), ...); }

  template <typename T>
  void walk(std::optional<T> &value) {
    bool isPresent = value.has_value();
    copy(isPresent);
    if (isPresent)
      walk(value ? *value : value.emplace());
  }

  template <typename T>
  void walk(T &value) {
    if constexpr (prover::PlainData<T>) {
      copy(value);
    } else if constexpr (std::ranges::range<T>) {
      size_t size = value.size();
      copy(size);
      value.resize(size);
      for (auto &element : value)
        walk(element);
    } else {
      visitFields(*this, value);
    }
  }

  Copy copy;
};

template <typename Struct>
std::string packFields(Struct value) {
  std::string message;
  FieldWalker{[&](const auto &field) { prover::put(message, field); }}(value);
  return message;
}

template <typename Struct>
Struct unpackFields(llvm::StringRef message) {
  Struct value{};
  FieldWalker{[&]<typename T>(T &field) { field = prover::take<T>(message); }}(value);
  return value;
}

} // namespace assay
