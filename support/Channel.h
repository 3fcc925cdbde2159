#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <utility>

namespace assay {

/// Owns a file descriptor.
class Descriptor {
public:
  explicit Descriptor(int number) : number(number) {}
  Descriptor(Descriptor &&other) noexcept : number(std::exchange(other.number, -1)) {}
  ~Descriptor() { close(); }

  /// Negative once closed.
  int get() const { return number; }
  void close();

private:
  int number;
};

/// Whole messages over one end of a stream socket. Both calls block.
class Channel {
public:
  explicit Channel(Descriptor socket) : socket(std::move(socket)) {}

  /// To a peer that is gone it sends nothing, and the next `receive` says so.
  void send(llvm::StringRef message) const;
  /// Nothing if the peer is gone.
  std::optional<std::string> receive() const;

  int descriptor() const { return socket.get(); }

private:
  Descriptor socket;
};

} // namespace assay
