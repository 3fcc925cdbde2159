// Plain data as bytes, between two copies of one program.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstring>
#include <string>
#include <vector>

namespace assay::prover {

template <typename T>
concept PlainData = std::is_trivially_copyable_v<T>;

template <PlainData T>
void put(std::string &message, const T &value) {
  message.append(reinterpret_cast<const char *>(&value), sizeof value);
}

template <PlainData T>
void putList(std::string &message, const std::vector<T> &values) {
  put(message, values.size());
  message.append(reinterpret_cast<const char *>(values.data()), values.size() * sizeof(T));
}

template <PlainData T>
T take(llvm::StringRef &message) {
  T value;
  std::memcpy(&value, message.begin(), sizeof value);
  message = message.drop_front(sizeof value);
  return value;
}

template <PlainData T>
std::vector<T> takeList(llvm::StringRef &message) {
  std::vector<T> values(take<size_t>(message));
  for (T &value : values)
    value = take<T>(message);
  return values;
}

} // namespace assay::prover
