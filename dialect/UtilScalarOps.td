// Arithmetic on offsets and sizes, and hints about numbers.

include "dialect/UtilBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Util_AlignOp : Util_Op<"align", [Pure, SameOperandsAndResultType]> {
  let summary = "Rounds up to a multiple of a power of two";
  let arguments = (ins SignlessIntegerOrIndexLike:$value, SignlessIntegerOrIndexLike:$alignment);
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let assemblyFormat = "$value `,` $alignment attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Util_SizeOfOp : Util_Op<"sizeof", [Pure]> {
  let summary = "The bytes that a value of a type takes";
  let arguments = (ins TypeAttr:$sizedType);
  let results = (outs Index:$size);
  let assemblyFormat = "$sizedType attr-dict-with-keyword";
  let hasFolder = 1;
}

class Util_RangeOp<string mnemonic, string which>
    : Util_Op<mnemonic, [Pure, SameOperandsAndResultType]> {
  let summary = "The " # which # " of some unsigned integers";
  let arguments = (ins Variadic<AnySignlessIntegerOrIndex>:$operands);
  let results = (outs AnySignlessIntegerOrIndex:$result);
  let assemblyFormat = "$operands attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Util_RangeMinOp : Util_RangeOp<"range.min", "least">;
def Util_RangeMaxOp : Util_RangeOp<"range.max", "greatest">;

def Util_RangeExtentsOp : Util_Op<"range.extents", [
  Pure, SameOperandsAndResultType, SameVariadicOperandSize
]> {
  let summary = "The first and the last offset that any of some ranges covers";
  let arguments = (ins
    Variadic<AnySignlessIntegerOrIndex>:$offsets,
    Variadic<AnySignlessIntegerOrIndex>:$lengths);
  let results = (outs AnySignlessIntegerOrIndex:$min, AnySignlessIntegerOrIndex:$max);
  let assemblyFormat = "custom<Ranges>($offsets, $lengths) attr-dict `:` type($min)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Util_SwitchOp : Util_Op<"switch", [Pure, AllTypesMatch<["default_value", "result"]>]> {
  let summary = "The value at an index, or the default if there is none";
  let arguments = (ins Index:$index, Util_Scalar:$default_value, Variadic<Util_Scalar>:$values);
  let results = (outs Util_Scalar:$result);
  let assemblyFormat = [{
    type($default_value) `from` custom<ValuesOfType>(ref(type($default_value)), $values, type($values))
    `at` $index `else` $default_value attr-dict `:` type($result)
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Util_AssumeIntOp : Util_Op<"assume.int", [Pure]> {
  let summary = "Returns its operands, which together meet one row of assumptions";
  let description = [{
    `assumptions` has a list for each operand, with one entry for each row. A list of one entry
    holds for all rows.
  }];
  let arguments = (ins
    Variadic<AnySignlessIntegerOrIndex>:$operands,
    TypedArrayAttrBase<TypedArrayAttrBase<Util_IntAssumptionAttr, "list of assumptions">,
                       "list of lists of assumptions">:$assumptions);
  let results = (outs Variadic<AnySignlessIntegerOrIndex>:$results);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Util_NumericOptionalNarrowOp : Util_Op<"numeric.optional_narrow", [
  Pure, SameOperandsAndResultType
]> {
  let summary = "Returns its operand, which a narrower type would hold too";
  let arguments = (ins
    AnyTypeOf<[Util_Scalar, AnyTensor]>:$operand,
    TypeAttr:$semantic_type,
    OptionalAttr<APIntAttr>:$min_value,
    OptionalAttr<APIntAttr>:$max_value);
  let results = (outs AnyTypeOf<[Util_Scalar, AnyTensor]>:$result);
  let assemblyFormat = "$operand `:` type($operand) `as` $semantic_type attr-dict";
}
