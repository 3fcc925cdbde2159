#include "triage/signature/CrashSite.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

namespace assay {

using llvm::StringRef;

StringRef firstGroup(StringRef pattern, StringRef text) {
  llvm::SmallVector<StringRef, 2> groups;
  return llvm::Regex(pattern, llvm::Regex::Newline).match(text, &groups) ? groups[1] : "";
}

std::string causeOfDeath(std::optional<WaitStatus> death) {
  return !death ? "memory"
                : (death->isSignal ? "signal " : "status ") + std::to_string(death->code);
}

namespace {

/// A demangled function name without its return type, template arguments and parameters.
std::string bareName(StringRef function) {
  std::string name;
  unsigned depth = 0;
  while (!function.empty()) {
    if (function.consume_front("(anonymous namespace)::"))
      continue;
    const char c = function.front();
    function = function.drop_front();
    if (depth == 0 && (c == '(' || function.starts_with("+ ")))
      break;
    if (c == '<' || c == '>')
      depth += c == '<' ? 1 : -std::min(depth, 1U);
    else if (depth == 0 && c == ' ')
      name.clear();
    else if (depth == 0)
      name += c;
  }
  return name;
}

struct Frame {
  /// Empty if the frame has no symbol.
  std::string function;
  /// The binary and the address within its page, which address randomization does not change.
  std::string place;
};

struct Stack {
  /// The frames inside the pass, innermost first.
  llvm::SmallVector<Frame> frames;
  /// The trace nears the limit of about 256 frames, which suggests an endless recursion.
  bool isOverflow = false;
};

Stack stackIn(StringRef output) {
  constexpr unsigned deepFrame = 200;
  const llvm::Regex line("^ *#?([0-9]+) +(([^ +]+)[ +] *)?0x[0-9a-f]*([0-9a-f]{3})( in)? ?(.*)$");
  const llvm::Regex runtime("^(libc[.-]|libstdc|libgcc|libpthread|linux-vdso)");
  const llvm::Regex reporter("^(llvm::sys::|llvm::report|llvm::llvm_unreachable|SignalHandler|"
                             "__|abort$|raise$|mem(cpy|move|set)$)");
  const llvm::Regex caller("^(mlir::detail::OpToOpPassAdaptor|mlir::PassManager|assay::Subprocess|"
                           "main$|__libc_start|_start$|start_thread$)");
  Stack stack;
  bool isBelowPass = false;
  for (const StringRef text : llvm::split(output, '\n')) {
    llvm::SmallVector<StringRef, 7> groups;
    if (!line.match(text, &groups))
      continue;
    unsigned number = 0;
    stack.isOverflow |= llvm::to_integer(groups[1], number, 10) && number >= deepFrame;
    Frame frame{bareName(groups[6]), (groups[3] + "+" + groups[4]).str()};
    if (isBelowPass |= caller.match(frame.function); isBelowPass)
      continue;
    const bool isRuntime = runtime.match(groups[3]);
    // Every frame above the signal trampoline belongs to the handler.
    if (reporter.match(frame.function) ||
        (isRuntime && llvm::all_of(stack.frames, [](const Frame &above) {
           return above.place.starts_with("libLLVM");
         })))
      stack.frames.clear();
    else if (!isRuntime)
      stack.frames.push_back(std::move(frame));
  }
  return stack;
}

/// A recursion may overflow in any function of its cycle, so the least name stands for the cycle.
std::optional<std::string> findRecurring(llvm::ArrayRef<Frame> frames) {
  constexpr unsigned oftenEnough = 3;
  llvm::StringMap<unsigned> counts;
  std::optional<std::string> least;
  for (const Frame &frame : frames)
    if (const std::string &name = frame.function.empty() ? frame.place : frame.function;
        ++counts[frame.place] == oftenEnough && (!least || name < *least))
      least = name;
  return least;
}

/// Walks and callbacks are on the stack of many unrelated crashes.
bool hasSpecificName(const Frame &frame) {
  const StringRef name = frame.function;
  return !name.empty() && name != "mlir::detail::walk" && !name.starts_with("llvm::function_ref");
}

/// The message of a failed assertion, an `llvm_unreachable` or a fatal error. Empty if there is
/// none.
std::string fatalMessageIn(StringRef output) {
  constexpr size_t mostLetters = 100;
  for (const StringRef pattern : {"(Assertion `.*' failed)", "UNREACHABLE executed at .*/([^/]*)!",
                                  "LLVM ERROR: ([A-Za-z ,-]*[a-z])"})
    if (const StringRef words = firstGroup(pattern, output); !words.empty())
      return words.take_front(mostLetters).str();
  return "";
}

} // namespace

std::string describeCrashSite(std::optional<WaitStatus> status, StringRef output) {
  std::string death = causeOfDeath(status);
  // The allocation that fails is seldom the one that used the memory up, so its stack is no help.
  if (!status)
    return death;
  if (std::string words = fatalMessageIn(output); !words.empty())
    return words;
  if (const StringRef kind = firstGroup("Sanitizer: ([A-Za-z-]+)", output); !kind.empty())
    death = kind;
  // If the start of a long report was cut off, the remaining stack may be an allocation's.
  if (const StringRef place = firstGroup("^SUMMARY: [A-Za-z]+Sanitizer: [^ ]+ (.*[^ ])", output);
      !place.empty() && !output.contains("ERROR: "))
    return death + " at " +
           (place.contains(" in ") ? bareName(place.split(" in ").second)
                                   : place.substr(place.rfind('/') + 1).str());

  const auto [frames, isOverflow] = stackIn(output);
  if (frames.empty())
    return death;
  // IR that the pass has corrupted may crash the verifier anywhere.
  if (llvm::any_of(frames, [](const Frame &frame) {
        return StringRef(frame.function).contains("::verify");
      }))
    return "in the verifier";
  if (isOverflow) {
    const std::optional<std::string> recurring = findRecurring(frames);
    return death + " in recursion" + (recurring ? " through " + *recurring : "");
  }
  const auto *named = llvm::find_if(frames, hasSpecificName);
  return death + " at " + (named == frames.end() ? frames.front().place : named->function);
}

} // namespace assay
