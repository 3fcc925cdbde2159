#include "harness/transform/CrashTrace.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>

namespace assay {
namespace {

/// The handler and the signal trampoline.
constexpr int ownFrames = 2;
constexpr int shownFrames = 24;
/// As in LLVM's traces. The last is shown too, if there are so many.
constexpr int mostFrames = 256;
constexpr size_t shownNameLength = 120;

/// False at the pass manager, below which all is Assay's.
bool printFrame(int number, void *address) {
  llvm::raw_ostream &out = llvm::errs();
  out << '#' << number;
  Dl_info place{};
  if (dladdr(address, &place) != 0) {
    const auto offset = static_cast<char *>(address) - static_cast<char *>(place.dli_fbase);
    out << ' ' << llvm::sys::path::filename(place.dli_fname) << '+' << llvm::format_hex(offset, 0);
    if (place.dli_sname)
      out << ' ' << llvm::demangle(place.dli_sname).substr(0, shownNameLength);
  }
  out << '\n';
  return !llvm::StringRef(place.dli_sname).contains("OpToOpPassAdaptor");
}

/// Not safe in a signal handler, but the process is lost anyway: a second fault just ends it.
void printStackAndDie(int signal) {
  std::array<void *, ownFrames + mostFrames> frames{};
  const int count = backtrace(frames.data(), frames.size());
  for (int index = ownFrames; index < count; ++index)
    if (const int number = index - ownFrames;
        (number < shownFrames || number + 1 == mostFrames) && !printFrame(number, frames[index]))
      break;
  raise(signal);
}

} // namespace

void printStackOnCrash() {
  // The first call loads the unwinder, which a process that is out of memory could not do.
  void *frame = nullptr;
  backtrace(&frame, 1);

  constexpr size_t stackBytes = size_t{256} << 10;
  static std::array<char, stackBytes> room;
  const stack_t stack = {.ss_sp = room.data(), .ss_flags = 0, .ss_size = room.size()};
  sigaltstack(&stack, nullptr);

  struct sigaction action = {};
  action.sa_handler = printStackAndDie;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

} // namespace assay
