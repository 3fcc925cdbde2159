// The text of uses and of what runs do. docs/checking.md gives the grammar.
#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Trace.h"

namespace assay {

/// What a use calls its first step. No function can have this name unquoted.
constexpr llvm::StringLiteral startUpName = "start-up";

/// Quoted, with MLIR's escapes, unless it is a plain identifier.
std::string spellName(llvm::StringRef name);
/// The length of the plain identifier that `text` starts with.
size_t plainNameLength(llvm::StringRef text);

/// A public global's name, or "&n" for the nth other object.
std::string spellObject(Handle handle, const Interface &interface);
std::string spell(const Datum &datum, const Interface &interface);
/// In parentheses.
std::string spell(llvm::ArrayRef<Datum> data, const Interface &interface);
/// In parentheses unless there is exactly one.
std::string spellResults(llvm::ArrayRef<Datum> data, const Interface &interface);
/// Such as "calls report(1)" or "prints 1".
std::string spellEvent(const core::Function &external, llvm::ArrayRef<Datum> arguments,
                       const Interface &interface);
/// Such as "set(1)", without the writes before it or the replies.
std::string spell(const Call &call, const Interface &interface);
/// `parseScenario` reads it back.
std::string spell(const Scenario &scenario, const Interface &interface);

/// Such as "undefined behaviour: division by zero or poison". Not for `Returned`.
std::string spell(const Outcome &outcome, const core::Program &program);

} // namespace assay
