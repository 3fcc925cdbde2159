// Every op of the util dialect. An op that declares no effects has unknown ones, so passes
// neither drop it nor move anything across it.

include "dialect/UtilFunctionOps.td"
include "dialect/UtilGlobalOps.td"
include "dialect/UtilReferenceOps.td"
include "dialect/UtilScalarOps.td"

// Ops that make or hide a value.

def Util_OptimizationBarrierOp : Util_Op<"optimization_barrier"> {
  let summary = "Returns its operands; passes must not look through it";
  let arguments = (ins Variadic<AnyType>:$operands);
  let results = (outs Variadic<AnyType>:$results);
  let builders = [
    OpBuilder<(ins "::mlir::ValueRange":$operands), [{
      $_state.addOperands(operands);
      $_state.addTypes(operands.getTypes());
    }]>
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Util_UnfoldableConstantOp : Util_Op<"unfoldable_constant"> {
  let summary = "Returns its value; passes must not look through it";
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict custom<ValueAndType>($value, type($result))";
  let builders = [
    OpBuilder<(ins "::mlir::TypedAttr":$value), [{
      build($_builder, $_state, value.getType(), value);
    }]>
  ];
  let hasVerifier = 1;
}

def Util_HoistableConversionOp : Util_Op<"hoistable_conversion", [
  RecursiveMemoryEffects, SingleBlockImplicitTerminator<"ReturnOp">
]> {
  let summary = "Runs its region once; a conversion with the inverse tag undoes it";
  let arguments = (ins StrAttr:$tag, StrAttr:$inverseTag, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Util_StatusCheckOkOp : Util_Op<"status.check_ok"> {
  let summary = "Fails the call unless the status is zero";
  let arguments = (ins I32:$status, OptionalAttr<StrAttr>:$message);
  let assemblyFormat = "$status (`,` $message^)? attr-dict";
}
