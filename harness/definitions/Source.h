#pragma once

#include "harness/transform/TransformUnderTest.h"
#include "interpreter/Model.h"

#include "llvm/ADT/StringMap.h"

namespace assay::definitions {

enum class Outcome : uint8_t {
  Defined,
  /// The source has nothing to say of the op.
  Kept,
  /// The source failed on the probe.
  Refused,
};

/// A probe's module, and a name for it that is the same in every context.
struct Probe {
  Probe(mlir::OwningOpRef<mlir::ModuleOp> built, const Model &model);

  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string digest;
};

/// What a source makes of one probe.
struct Answer {
  static Answer kept(std::string why) { return {Outcome::Kept, nullptr, std::move(why)}; }

  Outcome outcome;
  /// A template, if the outcome is `Defined`.
  mlir::OwningOpRef<mlir::ModuleOp> definition;
  std::string why = {};
};

/// A file or a lowering, from which ops and types get their meaning.
class Source {
public:
  explicit Source(std::string flag) : flag(std::move(flag)) {}
  virtual ~Source() = default;

  /// A lowering is asked about each op without a rule, and a file about the ops that it names.
  virtual bool isLowering() const = 0;
  /// Works out the answers to the probes, which this process then remembers.
  void prepare(llvm::ArrayRef<const Probe *> probes, const Model &model) const;
  /// Nothing unless the answer has been prepared.
  std::optional<Answer> recall(const Probe &probe) const;

  const std::string flag;

protected:
  virtual std::vector<Answer> answer(llvm::ArrayRef<mlir::ModuleOp> probes,
                                     const Model &model) const = 0;
  /// Makes an answer of what a transform did to the probe.
  static Answer answerFrom(mlir::ModuleOp probe, TransformResult result, const Model &model,
                           bool mayKeepSubject = false);

private:
  struct StoredAnswer {
    Outcome outcome;
    std::string bytecode;
    std::string why;
  };

  /// By a digest of the probe. It belongs to no context, since those last only for a few modules.
  mutable llvm::StringMap<StoredAnswer> cache;
};

/// The source of --define-by-passes and --define-by-tool.
class LoweringSource : public Source {
public:
  LoweringSource(std::string flag, TransformUnderTest lowering)
      : Source(std::move(flag)), lowering(std::move(lowering)) {}

  bool isLowering() const override { return true; }

private:
  std::vector<Answer> answer(llvm::ArrayRef<mlir::ModuleOp> probes,
                             const Model &model) const override;

  TransformUnderTest lowering;
};

} // namespace assay::definitions
