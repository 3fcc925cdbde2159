#include "verify/smt/Z3Encoder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

using core::Primitive;
using Kind = Node::Kind;

Z3Encoder::Z3Encoder(const Circuit &circuit, Z3_context context, Language language)
    : circuit(circuit), context(context), language(language) {
  for (const Gate &gate : circuit.gates())
    encoded.push_back(encodeGate(gate));
  asserted.push_back(formulaOf(circuit.formula()));
}

Z3_ast Z3Encoder::literal(const llvm::APInt &value) {
  Z3_sort sort = Z3_mk_bv_sort(context, value.getBitWidth());
  if (value.getActiveBits() <= 64)
    return Z3_mk_unsigned_int64(context, value.getZExtValue(), sort);
  return Z3_mk_numeral(context, llvm::toString(value, 10, /*Signed=*/false).c_str(), sort);
}

Z3_ast Z3Encoder::resize(Z3_ast bits, unsigned width) {
  const unsigned present = Z3_get_bv_sort_size(context, Z3_get_sort(context, bits));
  return width > present ? Z3_mk_zero_ext(context, width - present, bits)
                         : Z3_mk_extract(context, width - 1, 0, bits);
}

Z3_ast Z3Encoder::both(Z3_ast lhs, Z3_ast rhs) {
  return Z3_mk_and(context, 2, std::array{lhs, rhs}.data());
}

Z3_ast Z3Encoder::either(Z3_ast lhs, Z3_ast rhs) {
  return Z3_mk_or(context, 2, std::array{lhs, rhs}.data());
}

Z3Encoder::Forms Z3Encoder::fromFormula(Z3_ast formula) {
  Z3_ast one = literal(1, 1);
  return {.bits = Z3_mk_ite(context, formula, one, literal(1, 0)), .formula = formula};
}

Z3_ast Z3Encoder::formulaOf(Term term) {
  const Forms forms = formsOf(term);
  return forms.formula ? forms.formula : Z3_mk_eq(context, forms.bits, literal(1, 1));
}

Z3Encoder::Forms Z3Encoder::encodeGate(const Gate &gate) {
  switch (gate.kind) {
  case Kind::Constant:
    return {.bits = literal(circuit.valueOf(gate))};
  case Kind::Variable:
    return {.bits = Z3_mk_const(context, Z3_mk_int_symbol(context, encoded.size()),
                                Z3_mk_bv_sort(context, gate.op.result.width()))};
  case Kind::Ite:
    return encodeIte(gate);
  case Kind::WithNaN: {
    const auto [value, nan, unused] = gate.operands;
    Z3_ast number = numberOf(gate.op.result, value);
    Z3_ast areNaNs = both(Z3_mk_fpa_is_nan(context, number),
                          Z3_mk_fpa_is_nan(context, numberOf(gate.op.result, nan)));
    return {Z3_mk_ite(context, areNaNs, bitsOf(nan), bitsOf(value)), nullptr, number,
            gate.op.result};
  }
  case Kind::Apply:
    return encodeOperation(gate);
  case Kind::Table:
  case Kind::Entry:
  case Kind::Lookup:
    break;
  }
  llvm_unreachable("a formula is flattened first");
}

Z3Encoder::Forms Z3Encoder::encodeOperation(const Gate &gate) {
  if (gate.precision == Precision::Abstract)
    return encodeAbstractly(gate);
  const Forms exact =
      core::isIntegerPrimitive(gate.op.primitive) ? encodeInteger(gate) : encodeFloat(gate);
  if (gate.precision == Precision::Refined)
    asserted.push_back(Z3_mk_eq(context, encodeAbstractly(gate).bits, exact.bits));
  return exact;
}

Z3Encoder::Forms Z3Encoder::encodeIte(const Node &node) {
  const auto [condition, ifTrue, ifFalse] = node.operands;
  Z3_ast test = formulaOf(condition);
  if (node.op.result.width() == 1)
    return fromFormula(Z3_mk_ite(context, test, formulaOf(ifTrue), formulaOf(ifFalse)));
  Forms forms{.bits = Z3_mk_ite(context, test, bitsOf(ifTrue), bitsOf(ifFalse))};
  if (const Forms arm = formsOf(formsOf(ifTrue).number ? ifTrue : ifFalse); arm.number) {
    forms.type = arm.type;
    forms.number =
        Z3_mk_ite(context, test, numberOf(arm.type, ifTrue), numberOf(arm.type, ifFalse));
  }
  return forms;
}

// Through the product in twice the width, because Z3's own predicates are not SMT-LIB.
Z3_ast Z3Encoder::multiplicationOverflows(const Node &node) {
  const unsigned width = node.op.operand.width();
  const auto extend =
      node.op.primitive == Primitive::SMulOverflows ? Z3_mk_sign_ext : Z3_mk_zero_ext;
  Z3_ast product = Z3_mk_bvmul(context, extend(context, width, bitsOf(node.operands[0])),
                               extend(context, width, bitsOf(node.operands[1])));
  return Z3_mk_not(context,
                   Z3_mk_eq(context, product, extend(context, width, resize(product, width))));
}

Z3Encoder::Forms Z3Encoder::encodeAbstractly(const Node &node) {
  const core::Operator &op = node.op;
  llvm::SmallVector<Z3_ast, 2> operands;
  for (const Term operand : node.children())
    operands.push_back(bitsOf(operand));
  if (core::commutes(op.primitive)) {
    Z3_ast isOrdered = Z3_mk_bvule(context, operands[0], operands[1]);
    operands = {Z3_mk_ite(context, isOrdered, operands[0], operands[1]),
                Z3_mk_ite(context, isOrdered, operands[1], operands[0])};
  }
  const std::string name = llvm::formatv("primitive{0}.{1}.{2}", static_cast<int>(op.primitive),
                                         op.operand.name(), op.result.name());
  Z3_sort operandSort = Z3_mk_bv_sort(context, op.operand.width());
  Z3_func_decl function =
      Z3_mk_func_decl(context, Z3_mk_string_symbol(context, name.c_str()), operands.size(),
                      std::array{operandSort, operandSort, operandSort}.data(),
                      Z3_mk_bv_sort(context, op.result.width()));
  return {.bits = Z3_mk_app(context, function, operands.size(), operands.data())};
}

Z3Encoder::Forms Z3Encoder::encodeInteger(const Node &node) {
  const auto [lhs, rhs, unused] = node.operands;
  const auto call = [&](auto make) { return make(context, bitsOf(lhs), bitsOf(rhs)); };
  const unsigned width = node.op.result.width();
  const bool isLogic = width == 1;
  switch (node.op.primitive) {
  case Primitive::Add:
    return {.bits = call(Z3_mk_bvadd)};
  case Primitive::Sub:
    return {.bits = call(Z3_mk_bvsub)};
  case Primitive::Mul:
    return {.bits = call(Z3_mk_bvmul)};
  case Primitive::UDiv:
    return {.bits = call(Z3_mk_bvudiv)};
  case Primitive::SDiv:
    return {.bits = call(Z3_mk_bvsdiv)};
  case Primitive::URem:
    return {.bits = call(Z3_mk_bvurem)};
  case Primitive::SRem:
    return {.bits = call(Z3_mk_bvsrem)};
  case Primitive::And:
    return isLogic ? fromFormula(both(formulaOf(lhs), formulaOf(rhs)))
                   : Forms{.bits = call(Z3_mk_bvand)};
  case Primitive::Or:
    return isLogic ? fromFormula(either(formulaOf(lhs), formulaOf(rhs)))
                   : Forms{.bits = call(Z3_mk_bvor)};
  case Primitive::Xor:
    if (!isLogic)
      return {.bits = call(Z3_mk_bvxor)};
    return fromFormula(rhs == Term::True ? Z3_mk_not(context, formulaOf(lhs))
                                         : Z3_mk_xor(context, formulaOf(lhs), formulaOf(rhs)));
  case Primitive::Shl:
    return {.bits = call(Z3_mk_bvshl)};
  case Primitive::LShr:
    return {.bits = call(Z3_mk_bvlshr)};
  case Primitive::AShr:
    return {.bits = call(Z3_mk_bvashr)};
  case Primitive::Equal:
    return fromFormula(call(Z3_mk_eq));
  case Primitive::ULess:
    return fromFormula(call(Z3_mk_bvult));
  case Primitive::SLess:
    return fromFormula(call(Z3_mk_bvslt));
  case Primitive::UMulOverflows:
  case Primitive::SMulOverflows:
    return fromFormula(multiplicationOverflows(node));
  case Primitive::ZExt:
  case Primitive::Trunc:
    return {.bits = resize(bitsOf(lhs), width)};
  case Primitive::SExt:
    return {.bits = Z3_mk_sign_ext(context, width - node.op.operand.width(), bitsOf(lhs))};
  default:
    llvm_unreachable("not an integer primitive");
  }
}

} // namespace assay::prover
