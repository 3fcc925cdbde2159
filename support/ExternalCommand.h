#pragma once

#include "support/ProcessLimits.h"
#include "support/Subprocess.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <vector>

namespace assay {

enum class ExceededLimit : uint8_t { Time, Memory };

struct CommandResult {
  /// Whether the program exited by itself, with this code.
  bool exitedWith(int code) const { return !exceeded && status == WaitStatus{.code = code}; }
  bool succeeded() const { return exitedWith(0); }
  /// Such as "exited with status 3: no such file".
  std::string describe(const ProcessLimits &limits) const;
  /// `message`, and after a colon the first line of `errors`, if there is one.
  std::string withComplaint(const std::string &message) const;

  /// If this is set, the program was killed and `status` means nothing.
  std::optional<ExceededLimit> exceeded = std::nullopt;
  WaitStatus status;
  std::string output;
  /// The start of standard error.
  std::string errors;
};

/// A program and its arguments. No shell ever sees them.
class ExternalCommand {
public:
  /// Fails if there is no such program.
  static llvm::Expected<ExternalCommand> parse(llvm::StringRef text);

  llvm::ArrayRef<std::string> words() const { return allWords; }
  /// The same program with these words, of which the first is its name.
  ExternalCommand withWords(std::vector<std::string> words) const {
    return {path, std::move(words)};
  }
  ExternalCommand plus(llvm::StringRef argument) const;
  /// `parse` reads it back, and so does a shell.
  std::string spelling() const;

  /// Runs it with `input` on standard input. The limits cover whatever it starts, in any process
  /// group or session, and none of that outlives the call or this process. Time is as a
  /// `ProcessClock` counts it.
  CommandResult run(llvm::StringRef input, const ProcessLimits &limits) const;

private:
  ExternalCommand(std::string path, std::vector<std::string> words)
      : path(std::move(path)), allWords(std::move(words)) {}

  std::string path;
  std::vector<std::string> allWords;
};

/// By quotes and backslashes, as a shell does, but with nothing expanded.
llvm::Expected<std::vector<std::string>> splitWords(llvm::StringRef text);

/// In quotes, unless a shell would leave it as it is.
std::string quoteWord(llvm::StringRef word);

} // namespace assay
