#include "harness/transform/ToolBatch.h"

#include "harness/transform/ToolTransform.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using llvm::StringRef;

struct Part {
  bool isMissing() const { return output.trim().empty(); }

  StringRef output;
  /// The first.
  StringRef error = {};
};

class Run {
public:
  Run(const ExternalCommand &command, llvm::ArrayRef<BatchItem *> items, TransformLimits limits);
  Run(const Run &) = delete;

  CommandResult result;
  /// One for each item, or none if the process did not get through them.
  std::vector<Part> parts;
};

Run::Run(const ExternalCommand &command, llvm::ArrayRef<BatchItem *> items,
         TransformLimits limits) {
  std::string input;
  // Of the markers, counted from 1.
  std::vector<size_t> lines;
  for (size_t line = 0; const BatchItem *item : items) {
    if (!input.empty()) {
      input += splitMarker.str() + "\n";
      lines.push_back(++line);
    }
    input += item->text.rtrim().str() + "\n";
    line += item->text.rtrim().count('\n') + 1;
  }
  limits.time += std::chrono::milliseconds(10) * items.size();
  result = command.plus("--split-input-file").run(input, limits);
  if (result.ending != CommandResult::Ending::Exited || result.code > 1 ||
      findCrashReport(result.errors) != StringRef::npos)
    return;

  llvm::SmallVector<StringRef> outputs;
  StringRef(result.output).split(outputs, splitMarker.str() + "\n");
  if (outputs.size() != items.size())
    return;
  for (const StringRef output : outputs)
    parts.push_back({output});
  // Older releases give the line of the marker here, and newer ones that of the error.
  for (const StringRef line : llvm::split(result.errors, '\n'))
    if (size_t number = 0; !line.split("<stdin>:").second.consumeInteger(10, number))
      if (Part &part = parts[llvm::upper_bound(lines, number) - lines.begin()]; part.error.empty())
        part.error = firstErrorIn(line);
}

} // namespace

bool transformBatch(const Accused &accused, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> goesOn) {
  if (items.size() <= 1 || !goesOn())
    return true;
  const ExternalCommand &command = accused.tool()->command();
  const Run run(command, llvm::to_vector(llvm::make_pointer_range(items)), accused.limits());
  if (run.parts.empty()) {
    // Halving would wait for a hang again and again.
    constexpr size_t small = 12;
    const bool hung = run.result.ending == CommandResult::Ending::OutOfTime;
    const size_t size = hung ? small : (items.size() + 1) / 2;
    if (size < items.size())
      for (size_t start = 0; start < items.size(); start += size)
        transformBatch(accused, items.drop_front(start).take_front(size), goesOn);
    return false;
  }

  std::vector<BatchItem *> refused;
  std::vector<StringRef> errors;
  for (auto [item, part] : llvm::zip_equal(items, run.parts))
    if (part.isMissing()) {
      refused.push_back(&item);
      errors.push_back(part.error);
    } else if (ParsedCase output =
                   accused.reader().parse("<output>", part.output, *item.input.getContext());
               output.module && part.error.empty()) {
      item.result = TransformResult::done(std::move(output.module));
    }
  if (refused.empty() || !goesOn())
    return true;
  // As for one module: invalid output gets further without the verifier, and a refusal does not.
  const Run unverified(command.plus("--verify-each=false"), refused, accused.limits());
  for (auto [item, error, part] : llvm::zip(refused, errors, unverified.parts))
    if (part.isMissing() && part.error == error)
      item->result = rejectedInput(error.empty() ? "gives no reason" : "says: " + error.str());
  return true;
}

} // namespace assay
