#pragma once

#include "support/ProcessLimits.h"
#include "support/Subprocess.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace assay {

/// The exit status of a program that could not be started, as in a shell.
constexpr int cannotRunStatus = 127;

enum class ExceededLimit : uint8_t { Time, Memory };

struct CommandResult {
  /// Whether the program exited by itself, with this code.
  bool exitedWith(int code) const { return !exceeded && status == WaitStatus{.code = code}; }
  bool succeeded() const { return exitedWith(0); }
  /// Such as "exited with status 3: no such file".
  std::string describe(const ProcessLimits &limits) const;
  /// `message`, followed by a colon and the first line of `errors` if there is one.
  std::string withComplaint(const std::string &message) const;

  /// If this is set, the program was killed and `status` means nothing.
  std::optional<ExceededLimit> exceeded = std::nullopt;
  WaitStatus status;
  std::string output;
  /// The start of standard error.
  std::string errors;
};

/// Another program and its arguments, which are never passed through a shell.
class ExternalCommand {
public:
  /// Fails if there is no such program.
  static llvm::Expected<ExternalCommand> parse(llvm::StringRef text);

  llvm::ArrayRef<std::string> words() const { return allWords; }
  const std::string &programPath() const { return path; }
  /// The same program with other words, of which the first is its name.
  ExternalCommand withWords(std::vector<std::string> words) const {
    return {path, std::move(words)};
  }
  ExternalCommand plus(llvm::StringRef argument) const;
  /// The command as text that `parse` and a shell both read back.
  std::string spelling() const;

  /// Runs the program with `input` on standard input. The limits also cover every process that it
  /// starts, in any process group or session, and none of those outlives the call or this process.
  /// Time is measured by a `ProcessClock`.
  CommandResult run(llvm::StringRef input, const ProcessLimits &limits) const;

private:
  ExternalCommand(std::string path, std::vector<std::string> words)
      : path(std::move(path)), allWords(std::move(words)) {}

  std::string path;
  std::vector<std::string> allWords;
};

/// Splits a command into words, with a shell's quotes and backslashes but without any expansion.
llvm::Expected<std::vector<std::string>> splitWords(llvm::StringRef text);

/// Quotes `word` for a shell, if it needs that.
std::string quoteWord(llvm::StringRef word);

} // namespace assay
