// Prints scenarios, values and runs as text. docs/running.md gives the syntax.
#pragma once

#include "interpreter/scenario/Scenario.h"
#include "interpreter/scenario/Trace.h"

#include "llvm/Support/raw_ostream.h"

namespace assay {

/// The name of a scenario's first step. No function can have this name unquoted.
constexpr llvm::StringLiteral startUpName = "start-up";

/// Whether poison stands for an element that a `Write` leaves alone, and is spelled `_`.
enum class IsWrite : bool { No, Yes };

/// Quotes the name, with MLIR's escapes, unless it is a plain identifier.
std::string spellName(llvm::StringRef name);
/// The length of the plain identifier that `text` starts with.
size_t plainNameLength(llvm::StringRef text);

/// A public global's name, or "&n" for the nth other object.
std::string spellObject(Handle handle, const Interface &interface);
std::string spell(const InterfaceValue &item, const Interface &interface);
/// A list in parentheses.
std::string spell(llvm::ArrayRef<InterfaceValue> data, const Interface &interface);
/// A single result alone, and any other number of them in parentheses.
std::string spellResults(llvm::ArrayRef<InterfaceValue> data, const Interface &interface);
/// An external call or a print, such as "calls report(1)" or "prints 1".
std::string spellEvent(const core::Function &external, llvm::ArrayRef<InterfaceValue> arguments,
                       const Interface &interface);
/// A call, such as "set(1)", without the writes before it or the replies.
std::string spell(const Call &call, const Interface &interface);
/// The text that `parseScenario` reads back.
std::string spell(const Scenario &scenario, const Interface &interface);

/// Why a run ended, such as "out of fuel". Must not be called for `Returned`.
std::string spell(const Outcome &outcome, const core::Program &program);

/// Prints a run for people: each call with its result, below it the external calls that it made,
/// and any shared object that then holds something new.
void printTranscript(llvm::raw_ostream &out, const Scenario &scenario, const Trace &trace,
                     const core::Program &program, const Interface &interface);

} // namespace assay
