#include "support/ExternalCommand.h"

#include "support/Keeper.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

namespace assay {

// LLVM's tokenizer would take a backslash out of single quotes, and accept a quote left open.
llvm::Expected<std::vector<std::string>> splitWords(llvm::StringRef text) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote == 0 && llvm::isSpace(c)) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true))
      words.emplace_back();
    const bool escapes = c == '\\' && at + 1 < text.size() &&
                         (quote == 0 || (quote == '"' && llvm::is_contained("\"\\", text[at + 1])));
    if (escapes)
      words.back() += text[++at];
    else if (quote != 0 && c == quote)
      quote = 0;
    else if (quote == 0 && (c == '"' || c == '\''))
      quote = c;
    else
      words.back() += c;
  }
  if (quote != 0)
    return llvm::createStringError("a quote is never closed in the command " + text);
  if (words.empty() || words.front().empty())
    return llvm::createStringError("the command is empty");
  return words;
}

std::string CommandResult::describe(const ProcessLimits &limits) const {
  if (exceeded == ExceededLimit::Time)
    return "ran past " + std::to_string(limits.time.count()) + " ms; raise --transform-time";
  if (exceeded == ExceededLimit::Memory)
    return "used too much memory; raise --transform-memory";
  return withComplaint(status.describe());
}

std::string CommandResult::withComplaint(const std::string &message) const {
  const llvm::StringRef complaint = llvm::StringRef(errors).ltrim().split('\n').first;
  return complaint.empty() ? message : message + ": " + complaint.str();
}

llvm::Expected<ExternalCommand> ExternalCommand::parse(llvm::StringRef text) {
  llvm::Expected<std::vector<std::string>> words = splitWords(text);
  if (!words)
    return words.takeError();
  const std::string &name = words->front();
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path)
    return llvm::createStringError("cannot run '" + name + "': there is no such program on PATH");
  if (!llvm::sys::fs::can_execute(*path))
    return llvm::createStringError(
        "cannot run '" + name +
        (llvm::sys::fs::exists(*path) ? "': it is not executable" : "': there is no such file"));
  return ExternalCommand(std::move(*path), std::move(*words));
}

ExternalCommand ExternalCommand::plus(llvm::StringRef argument) const {
  ExternalCommand longer = *this;
  longer.allWords.push_back(argument.str());
  return longer;
}

std::string quoteWord(llvm::StringRef word) {
  const auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("+,-./:=@_").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

std::string ExternalCommand::spelling() const {
  return llvm::join(llvm::map_range(allWords, quoteWord), " ");
}

CommandResult ExternalCommand::run(llvm::StringRef input, const ProcessLimits &limits) const {
  return runUnderKeeper(path, allWords, input, limits);
}

} // namespace assay
