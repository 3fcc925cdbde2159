// Ops on references: any object, lists, buffers and strings.

include "dialect/UtilBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Util_NullOp : Util_Op<"null", [ConstantLike, Pure]> {
  let summary = "A reference to nothing";
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Util_CastOp : Util_Op<"cast", [Pure]> {
  let summary = "The same object at another type, or null if it does not have that type";
  let arguments = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `to` type($result)";
  let hasFolder = 1;
}

class Util_CompareOp<string mnemonic>
    : Util_Op<mnemonic, [AllTypesMatch<["lhs", "rhs"]>, Commutative, Pure]> {
  let summary = "Compares the identity of two values";
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
  let hasFolder = 1;
}

def Util_CmpEQOp : Util_CompareOp<"cmp.eq">;
def Util_CmpNEOp : Util_CompareOp<"cmp.ne">;

// Lists.

class Util_ListArg<list<OpVariableDecorator> effects> : Arg<Util_ListType, "", effects>;
def Util_NewList : Res<Util_ListType, "", [MemAlloc]>;

def Util_ListCreateOp : Util_Op<"list.create"> {
  let summary = "A new, empty list";
  let arguments = (ins Optional<Index>:$initial_capacity);
  let results = (outs Util_NewList:$result);
  let assemblyFormat = "($initial_capacity^)? attr-dict `:` qualified(type($result))";
}

def Util_ListConstructOp : Util_Op<"list.construct"> {
  let summary = "A new list of its operands";
  let arguments = (ins Variadic<AnyType>:$values);
  let results = (outs Util_NewList:$result);
  let assemblyFormat = [{
    custom<TypedValues>($values, type($values)) attr-dict `:` qualified(type($result))
  }];
  let hasVerifier = 1;
}

def Util_ListSizeOp : Util_Op<"list.size"> {
  let summary = "The number of elements";
  let arguments = (ins Util_ListArg<[MemRead]>:$list);
  let results = (outs Index:$result);
  let assemblyFormat = "$list attr-dict `:` qualified(type($list))";
}

def Util_ListResizeOp : Util_Op<"list.resize"> {
  let summary = "Drops elements, or appends zeros or nulls";
  let arguments = (ins Util_ListArg<[MemWrite]>:$list, Index:$new_size);
  let assemblyFormat = "$list `,` $new_size attr-dict `:` qualified(type($list))";
}

def Util_ListGetOp : Util_Op<"list.get"> {
  let summary = "Reads an element";
  let arguments = (ins Util_ListArg<[MemRead]>:$list, Index:$index);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $list `[` $index `]` attr-dict `:` custom<ListThenElement>(type($list), type($result))
  }];
  let hasVerifier = 1;
}

def Util_ListSetOp : Util_Op<"list.set"> {
  let summary = "Writes an element";
  let arguments = (ins Util_ListArg<[MemWrite]>:$list, Index:$index, AnyType:$value);
  let assemblyFormat = [{
    $list `[` $index `]` `,` $value attr-dict `:` custom<ElementThenList>(type($value), type($list))
  }];
  let hasVerifier = 1;
}

// Buffers. Each operand comes with its size in bytes.

class Util_BufferArg<list<OpVariableDecorator> effects> : Arg<Util_BufferType, "", effects>;
def Util_NewBuffer : Res<Util_BufferType, "", [MemAlloc]>;

/// The syntax `!util.buffer{%size}` of the operand or result `name`.
class Util_Sized<string name, string size = name # "_size"> {
  string format = " qualified(type($" # name # ")) `` `{` $" # size # " `}` ";
}

// Not ConstantLike: folders merge constants by value, which would lose the other attributes.
def Util_BufferConstantOp : Util_Op<"buffer.constant", [Pure]> {
  let summary = "A read-only buffer";
  let arguments = (ins
    OptionalAttr<StrAttr>:$name,
    AnyAttr:$value,
    OptionalAttr<IndexAttr>:$alignment,
    OptionalAttr<StrAttr>:$mime_type);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "($name^)? attr-dict `:` qualified(type($result)) `=` $value";
}

def Util_BufferAllocOp : Util_Op<"buffer.alloc"> {
  let summary = "A new buffer of any contents";
  let arguments = (ins Index:$storage_size, OptionalAttr<IndexAttr>:$alignment);
  let results = (outs Util_NewBuffer:$result);
  let assemblyFormat = "`uninitialized` attr-dict `:`" # Util_Sized<"result", "storage_size">.format;
}

def Util_BufferDeallocOp : Util_Op<"buffer.dealloc"> {
  let summary = "Lets go of a buffer";
  let arguments = (ins Util_BufferArg<[MemFree]>:$operand, Index:$operand_size);
  let assemblyFormat = "$operand `:`" # Util_Sized<"operand">.format # "attr-dict-with-keyword";
}

def Util_BufferSliceOp : Util_Op<"buffer.slice"> {
  let summary = "A copy of a part of a buffer";
  let arguments = (ins
    Util_BufferArg<[MemRead]>:$source, Index:$source_size, Index:$source_offset, Index:$result_size,
    OptionalAttr<IndexAttr>:$alignment);
  let results = (outs Util_NewBuffer:$result);
  let assemblyFormat = "$source `[` $source_offset `]` attr-dict `:`" #
    Util_Sized<"source">.format # "`->`" # Util_Sized<"result">.format;
}

def Util_BufferSubspanOp : Util_Op<"buffer.subspan", [NoMemoryEffect]> {
  let summary = "A view of a part of a buffer";
  let arguments = (ins
    Util_BufferType:$source, Index:$source_size, Index:$source_offset, Index:$result_size);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "$source `[` $source_offset `]` `:`" # Util_Sized<"source">.format # "`->`" #
    Util_Sized<"result">.format # "attr-dict-with-keyword";
}

def Util_BufferSizeOp : Util_Op<"buffer.size", [NoMemoryEffect]> {
  let summary = "The number of bytes";
  let arguments = (ins Util_BufferType:$operand);
  let results = (outs Index:$result);
  let assemblyFormat = "$operand `:` qualified(type($operand)) attr-dict-with-keyword";
}

def Util_BufferStorageOp : Util_Op<"buffer.storage", [NoMemoryEffect]> {
  let summary = "The memory of a buffer, and where in it the buffer starts";
  let arguments = (ins Util_BufferType:$operand, Index:$operand_size);
  let results = (outs AnyMemRef:$result, Index:$offset);
  let assemblyFormat = "$operand `:`" # Util_Sized<"operand">.format #
    "`->` `(` type($result) `,` type($offset) `)` attr-dict-with-keyword";
}

def Util_BufferCopyOp : Util_Op<"buffer.copy"> {
  let summary = "Copies bytes between ranges that do not overlap";
  let arguments = (ins
    Util_BufferArg<[MemRead]>:$source, Index:$source_size, Index:$source_offset,
    Util_BufferArg<[MemWrite]>:$target, Index:$target_size, Index:$target_offset, Index:$length);
  let assemblyFormat = "$source `[` $source_offset `]` `,` $target `[` $target_offset `]` `,` $length `:`" #
    Util_Sized<"source">.format # "`->`" # Util_Sized<"target">.format # "attr-dict-with-keyword";
}

def Util_BufferCompareOp : Util_Op<"buffer.compare"> {
  let summary = "Whether two ranges hold the same bytes";
  let arguments = (ins
    Util_BufferArg<[MemRead]>:$lhs, Index:$lhs_size, Index:$lhs_offset,
    Util_BufferArg<[MemRead]>:$rhs, Index:$rhs_size, Index:$rhs_offset, Index:$length);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `[` $lhs_offset `]` `,` $rhs `[` $rhs_offset `]` `,` $length `:`" #
    Util_Sized<"lhs">.format # "`,`" # Util_Sized<"rhs">.format # "attr-dict-with-keyword";
}

class Util_BufferReadOp<string mnemonic, Type result> : Util_Op<mnemonic> {
  let arguments = (ins
    Util_BufferArg<[MemRead]>:$source, Index:$source_size, Index:$source_offset, Index:$length);
  let results = (outs result:$result);
  let assemblyFormat = "$source `[` $source_offset `for` $length `]` `:`" #
    Util_Sized<"source">.format # "`->` type($result) attr-dict-with-keyword";
}

def Util_BufferLoadOp : Util_BufferReadOp<"buffer.load", Util_Scalar> {
  let summary = "Reads a value at a byte offset";
}

def Util_BufferHashOp : Util_BufferReadOp<"buffer.hash", I64> {
  let summary = "The SipHash-2-4 of a range";
}

class Util_BufferWriteOp<string mnemonic> : Util_Op<mnemonic> {
  let arguments = (ins
    Util_Scalar:$value,
    Util_BufferArg<[MemWrite]>:$target, Index:$target_size, Index:$target_offset, Index:$length);
  let assemblyFormat = "$value `,` $target `[` $target_offset `for` $length `]` `:` type($value) `->`" #
    Util_Sized<"target">.format # "attr-dict-with-keyword";
}

def Util_BufferStoreOp : Util_BufferWriteOp<"buffer.store"> {
  let summary = "Writes a value at a byte offset";
}

def Util_BufferFillOp : Util_BufferWriteOp<"buffer.fill"> {
  let summary = "Repeats a value over a range";
}

// Strings, which are buffers.

def Util_StringFormatOp : Util_Op<"string.format", [
  AlwaysSpeculatable, DeclareOpInterfaceMethods<MemoryEffectsOpInterface>
]> {
  let summary = "Formats its operands into a new buffer";
  let arguments = (ins StrAttr:$format, Variadic<AnyType>:$args);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "$format `(` $args `)` attr-dict `:` functional-type($args, $result)";
}

def Util_StringItoaOp : Util_Op<"string.itoa", [Pure]> {
  let summary = "The decimal digits of an unsigned integer";
  let arguments = (ins AnySignlessIntegerOrIndex:$value);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "$value attr-dict `:` type($value) `->` qualified(type($result))";
}
