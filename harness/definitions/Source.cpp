#include "harness/definitions/Source.h"

#include "harness/definitions/Template.h"
#include "harness/input/ModuleIO.h"
#include "harness/transform/ToolTransform.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"

namespace assay::definitions {

using namespace mlir;

Probe::Probe(OwningOpRef<ModuleOp> built, const Model &model) : module(std::move(built)) {
  const std::string text = printModule(*module, OpPrintingFlags().printGenericOpForm()) +
                           std::to_string(model.indexWidth);
  digest = llvm::toStringRef(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(text)));
}

/// Whether the definition still holds the op that the probe is about.
static bool keepsSubject(ModuleOp probe, ModuleOp definition) {
  Operation *subject = &probe.getBody()->back();
  if (auto function = dyn_cast<func::FuncOp>(subject)) {
    subject = &function.front().back();
    subject = isa<func::ReturnOp>(subject) ? subject->getPrevNode() : subject;
  }
  const auto stopAtSubject = [&](Operation *op) {
    return WalkResult(failure(op->getName() == subject->getName() &&
                              op->getOperandTypes() == subject->getOperandTypes() &&
                              op->getResultTypes() == subject->getResultTypes()));
  };
  return subject && definition.getBody()->back().walk(stopAtSubject).wasInterrupted();
}

Answer Source::answerFrom(ModuleOp probe, TransformResult result, const Model &model,
                          bool mayKeepSubject) {
  if (!result.module)
    return {Outcome::Refused, nullptr, std::move(result.reason)};
  if (llvm::Error error = makeTemplate(probe, *result.module, model))
    return Answer::kept(llvm::toString(std::move(error)));
  if (!mayKeepSubject && keepsSubject(probe, *result.module))
    return Answer::kept("the op is left as it is");
  return {Outcome::Defined, std::move(result.module)};
}

void Source::prepare(ArrayRef<const Probe *> probes, const Model &model) const {
  llvm::MapVector<StringRef, ModuleOp> distinct;
  for (const Probe *probe : probes)
    distinct.try_emplace(probe->digest, *probe->module);
  if (distinct.empty())
    return;
  for (auto [digest, made] :
       llvm::zip_equal(distinct.keys(), answer(llvm::to_vector(distinct.values()), model))) {
    const std::optional<std::string> bytes = made.definition ? writeBytecode(*made.definition) : "";
    cache[digest] = {made.outcome, bytes.value_or(""), made.why};
  }
}

std::optional<Answer> Source::recall(const Probe &probe) const {
  const auto found = cache.find(probe.digest);
  if (found == cache.end())
    return std::nullopt;
  const auto &[outcome, bytecode, why] = found->second;
  if (outcome != Outcome::Defined)
    return Answer{outcome, nullptr, why};
  if (OwningOpRef<ModuleOp> definition =
          readBytecode(bytecode, flag, *probe.module.get().getContext()))
    return Answer{outcome, std::move(definition)};
  return Answer::kept("its definition does not survive MLIR's bytecode");
}

// The transform is started anew for each batch, since a forked process must not share its worker.
std::vector<Answer> LoweringSource::answer(ArrayRef<ModuleOp> probes, const Model &model) const {
  const auto texts = llvm::map_to_vector(probes, [](ModuleOp probe) { return printModule(probe); });
  std::vector<BatchItem> items;
  for (auto [probe, text] : llvm::zip_equal(probes, texts))
    items.push_back({probe, text});
  if (lowering.tool() && lowering.tool()->isOptDriver())
    transformBatch(lowering, items, [] { return true; });
  const std::unique_ptr<Transform> transform = lowering.start();
  std::vector<Answer> answers;
  answers.reserve(items.size());
  for (BatchItem &item : items)
    answers.push_back(answerFrom(
        item.input, item.result ? std::move(*item.result) : transform->apply(item.input), model));
  return answers;
}

} // namespace assay::definitions
