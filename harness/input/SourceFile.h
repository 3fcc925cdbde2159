#pragma once

#include "harness/input/InputLimits.h"
#include "verify/Cause.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"

#include <string>
#include <vector>

namespace assay {

/// The line that separates the cases of a lit file.
constexpr llvm::StringLiteral splitMarker = "// -----";

/// The part of a file between two split markers.
struct SourceCase {
  /// `path`, or `path:line` in a file of several cases.
  std::string name;
  llvm::StringRef text;
  /// The part holds only comments and white space.
  bool blank = false;
  /// The line of the first token. Zero in bytecode.
  unsigned line = 0;
};

/// Splits a text into its parts, in order. The byte after each part is overwritten with a null, so
/// it must belong to no part and must not be a line break.
using Splitter = llvm::function_ref<std::vector<llvm::StringRef>(llvm::StringRef text)>;

/// Splits at each line that holds only `marker`.
std::vector<llvm::StringRef> splitAt(llvm::StringRef text, llvm::StringRef marker);
inline std::vector<llvm::StringRef> splitAtDefaultMarker(llvm::StringRef text) {
  return splitAt(text, splitMarker);
}

enum class Verification : uint8_t { Verify, Skip };

enum class ParseStatus : uint8_t {
  Parsed,
  /// The case does not parse or does not verify.
  Malformed,
  /// The case nests too deep, or has an integer type that is too wide.
  PastLimit,
  /// The case parses, but MLIR or the normalizer drops something that may affect its meaning.
  Lossy,
};

struct ParsedCase {
  static ParsedCase refused(ParseStatus status, std::string problem) {
    return {status, nullptr, std::move(problem),
            status == ParseStatus::PastLimit ? Cause::InputLimit : Cause::UnreadableInput};
  }

  ParseStatus status = ParseStatus::Parsed;
  /// Present exactly when the status is `Parsed`.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// Without a module, a one-line diagnostic.
  std::string problem;
  /// The cause of the `unknown` verdict that `problem` leads to.
  Cause cause = Cause::None;
  /// The module was parsed from the output of the --normalize command.
  bool isNormalized = false;
};

/// A file of MLIR text or bytecode, split into cases that are parsed on demand. At least one case
/// is not blank.
class SourceFile {
public:
  /// `path` may be "-", for standard input.
  static llvm::Expected<SourceFile> read(llvm::StringRef path, const InputLimits &limits);
  static llvm::Expected<SourceFile> fromBytes(llvm::StringRef name, llvm::StringRef bytes,
                                              const InputLimits &limits,
                                              Splitter splitter = splitAtDefaultMarker);

  llvm::StringRef name() const;
  /// Every part, as `mlir-opt --split-input-file` counts them.
  llvm::ArrayRef<SourceCase> parts() const { return allParts; }
  /// The parts that are not blank.
  std::vector<SourceCase> cases() const;

  /// Parses one of this file's cases. Locations count from the start of the file.
  ParsedCase parse(const SourceCase &sourceCase, mlir::MLIRContext &context,
                   Verification verification = Verification::Verify);

private:
  explicit SourceFile(unsigned maxDepth) : maxDepth(maxDepth) {}

  void split(llvm::MutableArrayRef<char> text, Splitter splitter);
  ParsedCase parseText(llvm::StringRef text, mlir::MLIRContext &context, Verification verification);
  ParsedCase parseBytecode(llvm::StringRef bytes, mlir::MLIRContext &context,
                           Verification verification) const;
  std::string errorAt(llvm::StringRef token, const llvm::Twine &message) const;
  std::string tooDeepMessage() const;

  llvm::SourceMgr sources;
  std::vector<SourceCase> allParts;
  unsigned maxDepth;
};

} // namespace assay
