#include "harness/dumps/CiLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;

struct Line {
  StringRef text;
  bool isStamped = false;
  /// GitLab names the stream of each line, and flags a line that continues the stream's last one.
  StringRef stream = {};
  bool continues = false;
};

Line readLine(StringRef text) {
  // Buildkite hides its time in an escape sequence.
  static const llvm::Regex hidden("^\x1b_[^\x07]*\x07");
  // GitHub's client puts the job and the step first, and its logs may have byte-order marks.
  static const llvm::Regex visible("^([^\t]+\t[^\t]+\t)?(\xEF\xBB\xBF)?\\[?([0-9/-]{8,10}[T ])?"
                                   "[0-9]{2}:[0-9]{2}:[0-9]{2}([.,][0-9]+)?"
                                   "(Z| UTC| ?[+-][0-9]{2}:?[0-9]{2})?]?");
  static const llvm::Regex stream("^ ([0-9a-f]{2}[OE])(\\+| |\r?$)");
  constexpr size_t longestPrefix = 400;

  Line line = {text};
  llvm::SmallVector<StringRef, 6> groups;
  for (const llvm::Regex *stamp : {&hidden, &visible})
    if (stamp->match(line.text.take_front(longestPrefix), &groups)) {
      line.text = line.text.drop_front(groups[0].size());
      line.isStamped = true;
    }
  if (line.isStamped && stream.match(line.text.take_front(longestPrefix), &groups)) {
    line.text = line.text.drop_front(groups[0].size());
    line.stream = groups[1];
    line.continues = groups[2] == "+";
  }
  return line;
}

/// Removes ANSI colour codes, each of which is an escape, a bracket, numbers and a letter.
std::string withoutColours(StringRef log) {
  std::string plain;
  while (!log.empty()) {
    const auto [text, rest] = log.split("\x1b[");
    plain += text;
    log = rest.ltrim("0123456789;?").substr(1);
  }
  return plain;
}

/// Removes the time that a CI service has put before each line. The first dump header, which the
/// compiler prints at the start of a line, shows whether the log has such times.
std::string withoutTimestamps(std::string whole, StringRef landmark) {
  const StringRef log = whole;
  const size_t at = log.find(landmark);
  if (at == StringRef::npos)
    return whole;
  const Line first = readLine(log.slice(log.take_front(at).rfind('\n') + 1, at + 1));
  if (!first.isStamped)
    return whole;
  // Services differ in how much space follows the time. Any space beyond that is the IR's own.
  const StringRef gap = first.text.take_while(llvm::isSpace);

  std::vector<std::string> lines;
  llvm::StringMap<size_t> lastOfStream;
  for (const StringRef text : llvm::split(log, '\n')) {
    Line line = readLine(text);
    if (line.isStamped)
      line.text.consume_front(gap);
    if (!line.continues || !lastOfStream.contains(line.stream)) {
      lastOfStream[line.stream] = lines.size();
      lines.emplace_back();
    }
    lines[lastOfStream[line.stream]] += line.text;
  }
  return llvm::join(lines, "\n");
}

} // namespace

std::string plainLog(StringRef log, StringRef landmark) {
  return withoutTimestamps(withoutColours(log), landmark);
}

} // namespace assay
