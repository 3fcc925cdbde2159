#pragma once

#include "interpreter/core/Program.h"
#include "interpreter/scenario/Scenario.h"

#include "llvm/ADT/StringExtras.h"

#include <array>

namespace assay {

/// One of the two modules of a check: before the pass under test, or after it.
enum class Side : uint8_t { Input, Output };

constexpr std::array bothSides{Side::Input, Side::Output};

constexpr Side otherThan(Side side) { return side == Side::Input ? Side::Output : Side::Input; }

/// One `T` for each side.
template <typename T>
struct BySide {
  T input;
  T output;

  T &operator[](Side side) { return side == Side::Input ? input : output; }
  const T &operator[](Side side) const { return side == Side::Input ? input : output; }
};

/// The two modules of a check, lowered to the core IR, and the interface that they share with the
/// environment.
struct Sides {
  core::Program input;
  core::Program output;
  Interface interface;

  const core::Program &program(Side side) const { return side == Side::Input ? input : output; }

  /// The output's global of the same name, if there is one of the same type.
  std::optional<core::GlobalId> counterpartOf(core::GlobalId inputGlobal) const {
    const core::Global &global = input.globals[inputGlobal];
    const core::Symbol *symbol = output.findSymbol(global.name, core::Symbol::Kind::Global);
    if (!symbol || output.globals[symbol->id].type != global.type)
      return std::nullopt;
    return symbol->id;
  }

  /// Names the first few types and constants without semantics. Empty if there are none.
  std::string nameOpaqueValues() const {
    constexpr size_t mostNamed = 3;
    llvm::SetVector<llvm::StringRef> all = input.opaqueValues;
    all.insert_range(output.opaqueValues);
    return llvm::join(all.getArrayRef().take_front(mostNamed), ", ") +
           (all.size() > mostNamed ? " and more" : "");
  }
};

/// An index into `Interface::entries`. An *entry* is a function that the environment may call.
using EntryId = uint32_t;

inline core::FunctionId functionOf(const core::Program &program, const Interface &interface,
                                   EntryId entry) {
  return program.findSymbol(interface.entries[entry].name)->id;
}

} // namespace assay
