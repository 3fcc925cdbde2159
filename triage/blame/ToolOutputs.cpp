#include "triage/blame/ToolOutputs.h"

#include "harness/transform/ToolBatch.h"

namespace assay {

void ToolOutputs::fetch(llvm::ArrayRef<ParsedText> inputs) {
  std::vector<BatchItem> items;
  for (const auto &[module, text] : inputs)
    if (!outputs.contains(text))
      items.push_back({module, text});
  // Many will not be asked for, so a further process would seldom pay.
  bool isFirstProcess = true;
  transformBatch(underTest, items, [&] { return std::exchange(isFirstProcess, false); });
  for (BatchItem &item : items)
    if (item.result)
      outputs.try_emplace(item.text, std::move(*item.result));
}

const TransformResult &ToolOutputs::of(ParsedText input) {
  if (const auto known = outputs.find(input.text); known != outputs.end())
    return known->second;
  return outputs.try_emplace(input.text, underTest.start()->applyToText(input.module, input.text))
      .first->second;
}

} // namespace assay
