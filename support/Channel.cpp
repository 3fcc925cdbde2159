#include "support/Channel.h"

#include "llvm/Support/Errno.h"

#include <array>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace assay {
namespace {

/// Repeats `send` or `recv` until all `size` bytes have moved. False if the peer is gone.
template <typename Call, typename Byte>
bool transferAll(Call call, int socket, Byte *bytes, size_t size) {
  while (size != 0) {
    const ssize_t count = llvm::sys::RetryAfterSignal(-1, call, socket, bytes, size, MSG_NOSIGNAL);
    if (count <= 0)
      return false;
    bytes += count;
    size -= count;
  }
  return true;
}

} // namespace

void Descriptor::close() {
  if (number >= 0)
    ::close(std::exchange(number, -1));
}

Pipe Pipe::open() {
  std::array<int, 2> ends = {-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) == 0)
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool Pipe::readSome(size_t mostBytes) {
  std::array<char, size_t{1} << 16> chunk;
  const ssize_t count = read(reader.get(), chunk.data(), chunk.size());
  if (count == 0)
    reader.close();
  if (count > 0 && bytes.size() <= mostBytes)
    bytes.append(chunk.data(), count);
  return count > 0;
}

void Channel::sendBytes(llvm::StringRef message) const {
  const size_t size = message.size();
  if (transferAll(::send, descriptor(), reinterpret_cast<const char *>(&size), sizeof size))
    transferAll(::send, descriptor(), message.begin(), size);
}

std::optional<std::string> Channel::receiveBytes() const {
  size_t size = 0;
  if (!transferAll(::recv, descriptor(), reinterpret_cast<char *>(&size), sizeof size))
    return std::nullopt;
  std::string message(size, '\0');
  if (!transferAll(::recv, descriptor(), message.data(), size))
    return std::nullopt;
  return message;
}

} // namespace assay
