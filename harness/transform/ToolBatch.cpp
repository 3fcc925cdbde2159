#include "harness/transform/ToolBatch.h"

#include "harness/transform/ToolTransform.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using llvm::StringRef;

struct Part {
  bool isMissing() const { return output.trim().empty(); }

  StringRef output;
  /// The first error that the tool reported for this part.
  StringRef error = {};
};

/// One process of a batch, with its output split into parts.
class Run {
public:
  Run(const ExternalCommand &command, llvm::ArrayRef<BatchItem *> items, ProcessLimits limits);
  Run(const Run &) = delete;

  CommandResult result;
  /// The process crashed or hung.
  bool wasLost = false;
  /// One part for each item that the process is known to have finished.
  std::vector<Part> parts;
};

Run::Run(const ExternalCommand &command, llvm::ArrayRef<BatchItem *> items, ProcessLimits limits) {
  std::string input;
  // The line numbers of the markers, counted from 1.
  std::vector<size_t> lines;
  for (size_t line = 0; const BatchItem *item : items) {
    if (!input.empty()) {
      input += splitMarker.str() + "\n";
      lines.push_back(++line);
    }
    input += item->text.rtrim().str() + "\n";
    line += item->text.rtrim().count('\n') + 1;
  }
  // The tool prints as it goes, so a limit on silence detects a hang as soon as for one module.
  limits.silence = limits.time;
  limits.time += std::chrono::milliseconds(20) * items.size();
  result = command.plus("--split-input-file").run(input, limits);
  wasLost = !(result.succeeded() || result.exitedWith(1)) ||
            findCrashReport(result.errors) != StringRef::npos;

  llvm::SmallVector<StringRef> outputs;
  StringRef(result.output).split(outputs, splitMarker.str() + "\n");
  if (wasLost ? outputs.size() > items.size() : outputs.size() != items.size())
    return;
  outputs.pop_back_n(wasLost);
  for (const StringRef output : outputs)
    parts.push_back({output});
  // Older releases give the line of the marker here, and newer ones that of the error.
  for (const StringRef line : llvm::split(result.errors, '\n'))
    if (size_t number = 0; !line.split("<stdin>:").second.consumeInteger(10, number))
      if (const size_t index = llvm::upper_bound(lines, number) - lines.begin();
          index < parts.size() && parts[index].error.empty())
        parts[index].error = firstErrorIn(line);
}

void takeResults(const Run &run, const TransformUnderTest &underTest,
                 llvm::MutableArrayRef<BatchItem> items, llvm::function_ref<bool()> goesOn) {
  std::vector<BatchItem *> refused;
  std::vector<StringRef> errors;
  for (auto [item, part] : llvm::zip(items, run.parts))
    if (part.isMissing()) {
      refused.push_back(&item);
      errors.push_back(part.error);
    } else if (ParsedCase output =
                   underTest.reader().parse("<output>", part.output, *item.input.getContext());
               !mayHoldOtherText(output) && part.error.empty()) {
      item.result = TransformResult::done(std::move(output.module));
    }
  if (refused.empty() || !goesOn())
    return;
  // As in `explainRefusal`: invalid output gets further without the verifier, and a refusal does
  // not.
  const Run unverified(underTest.tool()->command().plus("--verify-each=false"), refused,
                       underTest.limits());
  for (auto [item, error, part] : llvm::zip(refused, errors, unverified.parts))
    if (part.isMissing() && part.error == error)
      item->result = rejectedInput(error.empty() ? "gives no reason" : "says: " + error.str());
}

/// Skips the items that may have killed a process. Its buffered output is lost, so the culprit may
/// be any of the items that fit in the buffer.
llvm::MutableArrayRef<BatchItem> dropSuspects(llvm::MutableArrayRef<BatchItem> items) {
  constexpr size_t bufferBytes = 8192;
  for (size_t bytes = 0; !items.empty() && bytes < bufferBytes;)
    bytes += items.consume_front().text.size();
  return items;
}

} // namespace

bool transformBatch(const TransformUnderTest &underTest, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> goesOn) {
  bool wentWell = true;
  while (items.size() > 1 && goesOn()) {
    const Run run(underTest.tool()->command(), llvm::to_vector(llvm::make_pointer_range(items)),
                  underTest.limits());
    takeResults(run, underTest, items, goesOn);
    if (!run.wasLost)
      return wentWell && !run.parts.empty();
    wentWell = false;
    items = dropSuspects(items.drop_front(run.parts.size()));
  }
  return wentWell;
}

} // namespace assay
