#include "triage/blame/Blame.h"

#include "harness/report/JsonReport.h"

namespace assay {

using enum Blame::Rewrite;

constexpr std::array<llvm::StringLiteral, 5> rewriteNames = {"unknown", "pattern", "fold",
                                                             "dead op", "regions"};

std::string Blame::culprit() const {
  switch (rewrite) {
  case Unknown:
    return "";
  case Pattern:
    return name.empty() ? "an unnamed pattern of " + op : "pattern " + name;
  case Fold:
    return "the fold of " + op;
  case DeadOp:
    return "the erasure of a dead " + op;
  case Regions:
    return "region simplification (" + name + ")";
  }
  llvm_unreachable("every rewrite is listed");
}

std::string Blame::describe() const {
  if (rewrite == Unknown)
    return pass;
  return pass + ": " + culprit() + (rewrite == Pattern && !name.empty() ? " on " + op : "");
}

constexpr std::array<std::pair<llvm::StringLiteral, std::string Blame::*>, 6> textFields = {
    {{"pass", &Blame::pass},
     {"name", &Blame::name},
     {"op", &Blame::op},
     {"change", &Blame::change},
     {"before", &Blame::before},
     {"after", &Blame::after}}};

llvm::json::Value toJSON(const Blame &blame) {
  llvm::json::Object fields{{"stage", blame.stage},
                            {"any_op", blame.takesAnyOp},
                            {"rewrite", rewriteNames[static_cast<size_t>(blame.rewrite)]}};
  for (const auto &[key, field] : textFields)
    fields[key] = jsonText(blame.*field);
  return fields;
}

void fromJSON(const llvm::json::Value &json, Blame &blame) {
  const llvm::json::Object &fields = *json.getAsObject();
  blame.stage = *fields.getInteger("stage");
  blame.takesAnyOp = *fields.getBoolean("any_op");
  blame.rewrite = static_cast<Blame::Rewrite>(
      llvm::find(rewriteNames, *fields.getString("rewrite")) - rewriteNames.begin());
  for (const auto &[key, field] : textFields)
    blame.*field = *fields.getString(key);
}

} // namespace assay
