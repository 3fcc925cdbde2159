#pragma once

#include "support/Serializer.h"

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

/// A pipe that collects what another process writes.
struct Pipe {
  /// On failure both ends are negative. The reader never blocks.
  static Pipe open();
  /// Appends what has arrived to `bytes`, unless that already holds more than `mostBytes`.
  /// Returns false if nothing had arrived.
  bool readSome(size_t mostBytes = SIZE_MAX);

  Descriptor reader;
  Descriptor writer;
  std::string bytes = {};
};

/// Sends and receives whole messages over one end of a stream socket. A message is a string, or any
/// value that `serialize` takes. The receiver must ask for the type that was sent. Both calls
/// block.
class Channel {
public:
  explicit Channel(Descriptor socket) : socket(std::move(socket)) {}

  /// Sends nothing if the peer is gone. The next `receive` reports that.
  template <typename T>
  void send(const T &message) const {
    if constexpr (std::is_convertible_v<const T &, llvm::StringRef>)
      sendBytes(message);
    else
      sendBytes(serialize(message));
  }

  /// Returns nothing if the peer is gone.
  template <typename T = std::string>
  std::optional<T> receive() const {
    std::optional<std::string> bytes = receiveBytes();
    if constexpr (std::is_same_v<T, std::string>)
      return bytes;
    else
      return bytes ? std::optional(deserialize<T>(*bytes)) : std::nullopt;
  }

  int descriptor() const { return socket.get(); }

private:
  void sendBytes(llvm::StringRef message) const;
  std::optional<std::string> receiveBytes() const;

  Descriptor socket;
};

} // namespace assay
