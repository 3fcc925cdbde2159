#include "harness/suite/LitCommand.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

/// The rest of `word` after `sign`, or else the next of `words`, which is then consumed.
StringRef takeValue(StringRef word, StringRef sign, Words &words) {
  word.consume_front(sign);
  return word.empty() && !words.empty() ? words.consume_front() : word;
}

/// Records the redirections in `command`, and returns the other words.
std::vector<std::string> takeRedirections(Words words, LitCommand &command) {
  static const llvm::Regex redirection("^([0-9&]?)(>>?|<)");
  std::vector<std::string> others;
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    llvm::SmallVector<StringRef, 3> sign;
    // `<(` starts a process substitution, and names no file.
    if (!redirection.match(word, &sign) || word.starts_with("<(")) {
      others.push_back(word.str());
      continue;
    }
    const StringRef file = takeValue(word, sign[0], words);
    if (sign[2] == "<") {
      command.input = file;
    } else if (sign[1].empty() || sign[1] == "1" || sign[1] == "&") {
      command.output = file;
      command.appends = sign[2] == ">>";
    }
  }
  return others;
}

bool isLauncher(StringRef program) {
  constexpr std::array<StringRef, 10> names = {"command", "env",    "exec",   "ionice", "nice",
                                               "nohup",   "setsid", "stdbuf", "time",   "timeout"};
  return llvm::is_contained(names, program);
}

/// Drops a launcher's flags, settings and numbers, such as `-u NAME`, `A=b` and `10s`.
void dropLauncherArguments(Words &words) {
  constexpr std::array<StringRef, 4> takingName = {"-u", "--unset", "-s", "--signal"};
  while (!words.empty()) {
    const StringRef word = words.front();
    if (word.empty() || !(word.starts_with('-') || word.contains('=') || llvm::isDigit(word[0])))
      return;
    words = words.drop_front(llvm::is_contained(takingName, word) && words.size() > 1 ? 2 : 1);
  }
}

} // namespace

LitCommand LitCommand::of(Words allWords) {
  LitCommand command;
  const std::vector<std::string> others = takeRedirections(allWords, command);
  Words words = others;
  for (dropLauncherArguments(words); !words.empty(); dropLauncherArguments(words)) {
    const StringRef name = llvm::sys::path::filename(StringRef(words.consume_front()).ltrim('('));
    if (name == "not" || name == "!") {
      command.mustFail = !command.mustFail;
    } else if (!name.empty() && !isLauncher(name)) {
      command.program = name;
      break;
    }
  }

  static const llvm::Regex outputFlag("^--?o(=|$)");
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    llvm::SmallVector<StringRef, 2> sign;
    if (!outputFlag.match(word, &sign))
      command.arguments.push_back(word.str());
    else if (const StringRef file = takeValue(word, sign[0], words);
             file != "-" && file != "/dev/stdout")
      command.output = file;
  }
  return command;
}

} // namespace assay
