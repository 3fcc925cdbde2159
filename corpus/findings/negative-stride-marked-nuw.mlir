// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "finalize-memref-to-llvm"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(new([0, 0]), -1, 1)"
// signature: "wrong: new undefined behaviour by pattern LoadOpLowering"
// reason: "f(new([0, 0]), -1, 1): before, returns 0; after, undefined behaviour: an access through a pointer that is null, poison or out of bounds"
// before: "returns 0"
// after: "undefined behaviour: an access through a pointer that is null, poison or out of bounds"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "finalize-memref-to-llvm: pattern LoadOpLowering on memref.load"
// Just before that step
// | module {
// |   func.func @f(%arg0: memref<2xi8>, %arg1: index, %arg2: index) -> i8 {
// |     %0 = builtin.unrealized_conversion_cast %arg1 : index to i64 {__pure_type_conversion__}
// |     %1 = builtin.unrealized_conversion_cast %arg0 : memref<2xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> {__pure_type_conversion__}
// |     %2 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// |     %3 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %4 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %5 = llvm.insertvalue %3, %2[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %6 = llvm.insertvalue %4, %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %7 = llvm.mlir.constant(1 : index) : i64
// |     %8 = llvm.insertvalue %7, %6[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %9 = llvm.mlir.constant(2 : index) : i64
// |     %10 = llvm.insertvalue %9, %8[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %11 = llvm.insertvalue %0, %10[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [2], strides: [%arg1] : memref<2xi8> to memref<2xi8, strided<[?], offset: 1>>
// |     %12 = memref.load %reinterpret_cast[%arg2] : memref<2xi8, strided<[?], offset: 1>>
// |     return %12 : i8
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: memref<2xi8>, %arg1: index, %arg2: index) -> i8 {
// |     %0 = builtin.unrealized_conversion_cast %arg2 : index to i64 {__pure_type_conversion__}
// |     %1 = builtin.unrealized_conversion_cast %arg1 : index to i64 {__pure_type_conversion__}
// |     %2 = builtin.unrealized_conversion_cast %arg0 : memref<2xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> {__pure_type_conversion__}
// |     %3 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// |     %4 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %5 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %6 = llvm.insertvalue %4, %3[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %7 = llvm.insertvalue %5, %6[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %8 = llvm.mlir.constant(1 : index) : i64
// |     %9 = llvm.insertvalue %8, %7[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %10 = llvm.mlir.constant(2 : index) : i64
// |     %11 = llvm.insertvalue %10, %9[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %12 = llvm.insertvalue %1, %11[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [2], strides: [%arg1] : memref<2xi8> to memref<2xi8, strided<[?], offset: 1>>
// |     %13 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %14 = llvm.mlir.constant(1 : index) : i64
// |     %15 = llvm.getelementptr %13[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// |     %16 = llvm.extractvalue %12[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
// |     %17 = llvm.mul %0, %16 overflow<nsw, nuw> : i64
// |     %18 = llvm.getelementptr inbounds|nuw %15[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// |     %19 = llvm.load %18 : !llvm.ptr -> i8
// |     %20 = memref.load %reinterpret_cast[%arg2] : memref<2xi8, strided<[?], offset: 1>>
// |     return %20 : i8
// |   }
// | }

module {
  func.func @f(%arg0: memref<2xi8>, %arg1: index, %arg2: index) -> i8 {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [2], strides: [%arg1] : memref<2xi8> to memref<2xi8, strided<[?], offset: 1>>
    %0 = memref.load %reinterpret_cast[%arg2] : memref<2xi8, strided<[?], offset: 1>>
    return %0 : i8
  }
}
