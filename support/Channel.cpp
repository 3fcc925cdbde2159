#include "support/Channel.h"

#include "llvm/Support/Errno.h"

#include <sys/socket.h>
#include <unistd.h>

namespace assay {
namespace {

/// Repeats `send` or `recv` until all `size` bytes have moved. False if the peer is gone.
template <typename Call, typename Byte>
bool moveAll(Call call, int socket, Byte *bytes, size_t size) {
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

void Channel::send(llvm::StringRef message) const {
  const size_t size = message.size();
  if (moveAll(::send, descriptor(), reinterpret_cast<const char *>(&size), sizeof size))
    moveAll(::send, descriptor(), message.begin(), size);
}

std::optional<std::string> Channel::receive() const {
  size_t size = 0;
  if (!moveAll(::recv, descriptor(), reinterpret_cast<char *>(&size), sizeof size))
    return std::nullopt;
  std::string message(size, '\0');
  if (!moveAll(::recv, descriptor(), message.data(), size))
    return std::nullopt;
  return message;
}

} // namespace assay
