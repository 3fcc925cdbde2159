#include "support/CrashTrace.h"

#include "support/SharedMemory.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>

namespace assay {
namespace {

/// The frames of the handler and of the signal trampoline, which are not shown.
constexpr int ownFrames = 2;
constexpr int shownFrames = 24;
/// The depth at which LLVM's traces stop. A stack that is this deep also shows its last frame.
constexpr int mostFrames = 256;
constexpr size_t shownNameLength = 120;

struct Frame {
  static Frame at(void *address);

  std::array<char, 2 * shownNameLength> text = {};
  /// The frames below the pass manager are Assay's own, so the trace ends here.
  bool isPassManager = false;
};

Frame Frame::at(void *address) {
  Frame frame;
  Dl_info place{};
  if (dladdr(address, &place) == 0)
    return frame;
  std::string text;
  llvm::raw_string_ostream out(text);
  const auto offset = static_cast<char *>(address) - static_cast<char *>(place.dli_fbase);
  out << ' ' << llvm::sys::path::filename(place.dli_fname) << '+' << llvm::format_hex(offset, 0);
  if (place.dli_sname)
    out << ' ' << llvm::demangle(place.dli_sname).substr(0, shownNameLength);
  text.copy(frame.text.data(), frame.text.size() - 1);
  frame.isPassManager = llvm::StringRef(place.dli_sname).contains("OpToOpPassAdaptor");
  return frame;
}

/// A cache of symbolized frames. `dladdr` reads all of MLIR's symbols for each frame, and a
/// reduction hits one crash hundreds of times. Forks have their code at the same addresses, so they
/// share the cache.
class FrameCache {
public:
  Frame at(void *address) {
    const size_t count = std::min(used.load(), entries.size());
    for (const Entry &entry : llvm::ArrayRef(entries).take_front(count))
      if (entry.address == address)
        return entry.frame;
    const Frame frame = Frame::at(address);
    if (const size_t next = used++; next < entries.size()) {
      entries[next].frame = frame;
      entries[next].address = address;
    }
    return frame;
  }

private:
  struct Entry {
    /// Written after `frame`, so that a reader who finds the address sees a complete entry.
    std::atomic<void *> address;
    Frame frame;
  };

  std::atomic<size_t> used;
  std::array<Entry, 512> entries;
};

FrameCache &frameCache() {
  // Never freed, since a crash may come after the destructors of statics.
  static const auto *shared = new Shared<FrameCache>;
  return **shared;
}

/// Not async-signal-safe, but the process is lost anyway: a second fault just ends it.
void printStackAndDie(int signal) {
  std::array<void *, ownFrames + mostFrames> frames{};
  const int count = backtrace(frames.data(), frames.size());
  for (int number = 0; ownFrames + number < count; ++number) {
    if (number >= shownFrames && number + 1 != mostFrames)
      continue;
    const Frame frame = frameCache().at(frames[ownFrames + number]);
    llvm::errs() << '#' << number << frame.text.data() << '\n';
    if (frame.isPassManager)
      break;
  }
  raise(signal);
}

} // namespace

void printStackOnCrash() {
  // The first call loads the unwinder, which a process that is out of memory could not do.
  void *frame = nullptr;
  backtrace(&frame, 1);
  frameCache();

  constexpr size_t stackBytes = size_t{256} << 10;
  static std::array<char, stackBytes> alternateStack;
  const stack_t stack = {
      .ss_sp = alternateStack.data(), .ss_flags = 0, .ss_size = alternateStack.size()};
  sigaltstack(&stack, nullptr);

  struct sigaction action = {};
  action.sa_handler = printStackAndDie;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

} // namespace assay
