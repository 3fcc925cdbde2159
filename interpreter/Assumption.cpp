#include "interpreter/Assumption.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>

namespace assay {

llvm::SmallVector<Assumption> AssumptionSet::members() const {
  llvm::SmallVector<Assumption> found;
  for (const AssumptionInfo &info : assumptionTable)
    if (has(info.assumption))
      found.push_back(info.assumption);
  return found;
}

static std::string joinNames(AssumptionSet assumptions, llvm::StringRef separator) {
  const auto nameOf = [](Assumption member) -> llvm::StringRef { return infoOf(member).name; };
  return llvm::join(llvm::map_range(assumptions.members(), nameOf), separator);
}

std::string spell(AssumptionSet assumptions) { return joinNames(assumptions, ","); }

llvm::Expected<AssumptionSet> parseAssumptions(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> names;
  llvm::SplitString(text, names, ", ");
  AssumptionSet found;
  for (const llvm::StringRef name : names) {
    const auto *info = llvm::find_if(assumptionTable,
                                     [&](const AssumptionInfo &each) { return each.name == name; });
    if (info == assumptionTable.end() && name != "all")
      return llvm::createStringError("there is no assumption '" + name + "'; choose from " +
                                     joinNames(AssumptionSet::all(), ", ") + " and all");
    found |= name == "all" ? AssumptionSet::all() : AssumptionSet{info->assumption};
  }
  return found;
}

} // namespace assay
