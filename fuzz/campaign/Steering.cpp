#include "fuzz/campaign/Steering.h"

#include "fuzz/generate/Generator.h"

#include "llvm/ADT/DenseSet.h"

#include <set>

namespace assay {

void SeedPrefixPool::add(llvm::StringRef generatorInput, unsigned draws) {
  constexpr int64_t mostDraws = 4096;
  for (auto [stored, byte] : llvm::zip(seedPrefixes[added++ % kept], generatorInput.bytes()))
    stored = byte;
  drawsLeft = std::min<int64_t>(drawsLeft + draws, mostDraws);
}

std::optional<std::vector<uint8_t>> SeedPrefixPool::draw(uint64_t seed) {
  if (drawsLeft <= 0)
    return std::nullopt;
  --drawsLeft;
  // The mix takes about this many bytes. A longer prefix also fixes the first signature and ops.
  constexpr size_t shortest = 32;
  const auto &prefix = seedPrefixes[seed % std::min<uint64_t>(added, kept)];
  std::vector<uint8_t> bytes = bytesFromSeed(seed);
  std::copy_n(prefix.begin(), shortest + (seed >> 32) % (longest - shortest), bytes.begin());
  return bytes;
}

static llvm::SmallDenseSet<mlir::OperationName, 64> opsIn(mlir::ModuleOp module) {
  llvm::SmallDenseSet<mlir::OperationName, 64> ops;
  module.getBody()->walk([&](mlir::Operation *op) { ops.insert(op->getName()); });
  return ops;
}

/// Typical costs. Measuring them would keep a seed from repeating its campaign. A tool's crash or
/// hang costs more because it also breaks up a batch.
static uint64_t millisecondsLostTo(CrashKind crash) {
  switch (crash) {
  case CrashKind::Crash:
    return 40;
  case CrashKind::Hang:
    return 400;
  case CrashKind::ToolCrash:
    return 500;
  case CrashKind::ToolHang:
    return 2000;
  }
  llvm_unreachable("every kind is listed");
}

void CrashBackoff::learn(mlir::ModuleOp module, CrashKind crash) {
  for (const mlir::OperationName op : opsIn(module)) {
    crashes.add(op.getStringRef());
    millisecondsLost.add(op.getStringRef(), millisecondsLostTo(crash));
  }
}

double CrashBackoff::shareToTest(mlir::ModuleOp module, const SharedCounters &modulesByOp) const {
  constexpr uint64_t fewestCrashes = 3;
  constexpr double bearableMilliseconds = 2;
  constexpr double leastShare = 0.03;
  if (crashes.size() == 0)
    return 1;
  // The loss charged to the module's most harmless op is background, caused by other ops.
  double least = std::numeric_limits<double>::max();
  double most = 0;
  for (const mlir::OperationName op : opsIn(module)) {
    const llvm::StringRef name = op.getStringRef();
    const uint64_t count = crashes.countOf(name);
    if (count < fewestCrashes)
      continue;
    const double loss = 1.0 * millisecondsLost.countOf(name) / (modulesByOp.countOf(name) + count);
    least = std::min(least, loss);
    most = std::max(most, loss);
  }
  return std::max(bearableMilliseconds / std::max(most - least, bearableMilliseconds), leastShare);
}

namespace {

constexpr uint64_t fullBlame = 1000;
constexpr uint64_t blameToReject = 2 * fullBlame;

llvm::StringRef kindOf(mlir::Type type) {
  if (mlir::isa<mlir::ShapedType>(type))
    return type.getAbstractType().getName().rsplit('.').second;
  if (type.isIndex())
    return "index";
  return type.isInteger() ? "integer" : "other types";
}

/// Whether the attribute is a flag that is set, which custom syntax would show.
bool isSetFlag(mlir::NamedAttribute attribute) {
  if (mlir::isa<mlir::UnitAttr>(attribute.getValue()))
    return true;
  if (attribute.getValue().getDialect().getNamespace() != "arith")
    return false;
  std::string text;
  llvm::raw_string_ostream(text) << attribute.getValue();
  return !text.ends_with("<none>");
}

std::set<std::string> formsIn(mlir::ModuleOp module) {
  std::set<std::string> forms;
  llvm::SmallDenseMap<mlir::Attribute, bool> flags;
  module.getBody()->walk([&](mlir::Operation *op) {
    const std::string name = op->getName().getStringRef().str();
    forms.insert(name);
    if (op->getNumOperands() != 0)
      forms.insert(name + " on " + kindOf(op->getOperand(0).getType()).str());
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      const auto [flag, isNew] = flags.try_emplace(attribute.getValue());
      if (isNew)
        flag->second = isSetFlag(attribute);
      if (flag->second)
        forms.insert(name + " with " + attribute.getName().str());
    }
  });
  return forms;
}

} // namespace

bool RejectionModel::rejects(llvm::StringRef form) const {
  return blame.countOf(form) >= blameToReject && accepted.countOf(form) == 0;
}

void RejectionModel::learn(mlir::ModuleOp module, bool wasAccepted) {
  std::set<std::string> forms = formsIn(module);
  std::erase_if(forms, [&](const std::string &form) { return accepted.countOf(form) != 0; });
  if (wasAccepted)
    for (const std::string &form : forms)
      accepted.add(form);
  else if (llvm::none_of(forms, std::bind_front(&RejectionModel::rejects, this)))
    for (const std::string &form : forms)
      blame.add(form, fullBlame / forms.size());
}

bool RejectionModel::expectsRejection(mlir::ModuleOp module) const {
  return blame.size() != 0 &&
         llvm::any_of(formsIn(module), std::bind_front(&RejectionModel::rejects, this));
}

std::vector<std::string> RejectionModel::rejectedForms() const {
  std::vector<std::string> forms;
  for (const auto &[form, share] : blame.list())
    if (const llvm::StringRef op = llvm::StringRef(form).split(' ').first;
        rejects(form) && (op == form || !rejects(op)))
      forms.push_back(form);
  llvm::sort(forms);
  return forms;
}

} // namespace assay
