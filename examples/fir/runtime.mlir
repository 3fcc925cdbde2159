// Flang leaves the assignment of whole arrays to its runtime. This is what that does for arrays of
// one or two dimensions. Any other assignment reaches an op without semantics.

!T = i17
// A descriptor: the address, the bytes of an element, a version, the rank, the type, flags, and for
// each dimension its lower bound, its extent and its stride in bytes.
!Box1 = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
!Box2 = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>

func.func @fir.call(%to: !fir.ref<!fir.box<none>>, %from: !fir.box<none>, %file: !fir.ref<i8>, %line: i32)
    attributes {assay.where = {callee = @_FortranAAssign}, assay.ignores = ["fastmath"]} {
  %target = builtin.unrealized_conversion_cast %to : !fir.ref<!fir.box<none>> to !llvm.ptr
  %source = builtin.unrealized_conversion_cast %from : !fir.box<none> to !llvm.ptr
  %size_at = llvm.getelementptr %target[0, 1] : (!llvm.ptr) -> !llvm.ptr, !Box2
  %size = llvm.load %size_at : !llvm.ptr -> i64
  %flags_at = llvm.getelementptr %target[0, 5] : (!llvm.ptr) -> !llvm.ptr, !Box2
  %flags = llvm.load %flags_at : !llvm.ptr -> i8
  %rank_at = llvm.getelementptr %target[0, 3] : (!llvm.ptr) -> !llvm.ptr, !Box2
  %rank = llvm.load %rank_at : !llvm.ptr -> i8
  %type_at = llvm.getelementptr %target[0, 4] : (!llvm.ptr) -> !llvm.ptr, !Box2
  %type = llvm.load %type_at : !llvm.ptr -> i8
  %zero = arith.constant 0 : i8
  %two = arith.constant 2 : i8
  %first_character_type = arith.constant 40 : i8
  %is_fixed = arith.cmpi eq, %flags, %zero : i8
  %is_flat = arith.cmpi ule, %rank, %two : i8
  %is_number = arith.cmpi ult, %type, %first_character_type : i8
  %is_simple = arith.andi %is_fixed, %is_flat : i1
  %is_covered = arith.andi %is_simple, %is_number : i1
  %none = arith.constant 0 : i64
  %way = arith.select %is_covered, %size, %none : i64
  cf.switch %way : i64, [default: ^other, 4: ^words, 8: ^double_words]
^words:
  "fortran.assign"(%target, %source) {like = 0 : i32} : (!llvm.ptr, !llvm.ptr) -> ()
  return
^double_words:
  "fortran.assign"(%target, %source) {like = 0 : i64} : (!llvm.ptr, !llvm.ptr) -> ()
  return
^other:
  %unknown = "fortran.assign_otherwise"() : () -> !llvm.ptr
  return
}

// The sides may overlap, so all elements are read before any is written.
func.func @fortran.assign(%to: !llvm.ptr, %from: !llvm.ptr, %like: !T {assay.attribute = "like"})
    attributes {assay.for_any = [!T]} {
  %target:5 = "fortran.describe"(%to) : (!llvm.ptr) -> (!llvm.ptr, index, i64, index, i64)
  %source:5 = "fortran.describe"(%from) : (!llvm.ptr) -> (!llvm.ptr, index, i64, index, i64)
  %copy = memref.alloca(%target#3, %target#1) : memref<?x?x!T>
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %j = %zero to %target#3 step %one {
    scf.for %i = %zero to %target#1 step %one {
      %at = "fortran.element"(%source#0, %i, %source#2, %j, %source#4) : (!llvm.ptr, index, i64, index, i64) -> !llvm.ptr
      %element = llvm.load %at : !llvm.ptr -> !T
      memref.store %element, %copy[%j, %i] : memref<?x?x!T>
    }
  }
  scf.for %j = %zero to %target#3 step %one {
    scf.for %i = %zero to %target#1 step %one {
      %at = "fortran.element"(%target#0, %i, %target#2, %j, %target#4) : (!llvm.ptr, index, i64, index, i64) -> !llvm.ptr
      %element = memref.load %copy[%j, %i] : memref<?x?x!T>
      llvm.store %element, %at : !T, !llvm.ptr
    }
  }
  return
}

func.func @fortran.element(%base: !llvm.ptr, %i: index, %row_stride: i64, %j: index, %column_stride: i64) -> !llvm.ptr {
  %row = arith.index_cast %i : index to i64
  %column = arith.index_cast %j : index to i64
  %down = arith.muli %row, %row_stride : i64
  %across = arith.muli %column, %column_stride : i64
  %offset = arith.addi %down, %across : i64
  %at = llvm.getelementptr %base[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  return %at : !llvm.ptr
}

// The address, and the extent and the stride of two dimensions. One that is missing repeats the element.
func.func @fortran.describe(%box: !llvm.ptr) -> (!llvm.ptr, index, i64, index, i64) {
  %base = llvm.load %box : !llvm.ptr -> !llvm.ptr
  %rows:2 = "fortran.dimension"(%box) {number = 0} : (!llvm.ptr) -> (index, i64)
  %columns:2 = "fortran.dimension"(%box) {number = 1} : (!llvm.ptr) -> (index, i64)
  return %base, %rows#0, %rows#1, %columns#0, %columns#1 : !llvm.ptr, index, i64, index, i64
}

func.func @fortran.dimension(%box: !llvm.ptr, %number: i8 {assay.attribute = "number"}) -> (index, i64) {
  %rank_at = llvm.getelementptr %box[0, 3] : (!llvm.ptr) -> !llvm.ptr, !Box2
  %rank = llvm.load %rank_at : !llvm.ptr -> i8
  %exists = arith.cmpi ult, %number, %rank : i8
  %found:2 = scf.if %exists -> (index, i64) {
    %extent_at = llvm.getelementptr %box[0, 7, %number, 1] : (!llvm.ptr, i8) -> !llvm.ptr, !Box2
    %stride_at = llvm.getelementptr %box[0, 7, %number, 2] : (!llvm.ptr, i8) -> !llvm.ptr, !Box2
    %bits = llvm.load %extent_at : !llvm.ptr -> i64
    %extent = arith.index_cast %bits : i64 to index
    %stride = llvm.load %stride_at : !llvm.ptr -> i64
    scf.yield %extent, %stride : index, i64
  } else {
    %one = arith.constant 1 : index
    %zero = arith.constant 0 : i64
    scf.yield %one, %zero : index, i64
  }
  return %found#0, %found#1 : index, i64
}

// The lowering copies a descriptor as bytes, and Assay follows a pointer only if it is copied whole.
func.func @store_vector(%box: !fir.box<!fir.array<101x!T>>, %to: !fir.ref<!fir.box<!fir.array<101x!T>>>)
    attributes {assay.op = "fir.store", assay.for_any = [!T, 101]} {
  %source = builtin.unrealized_conversion_cast %box : !fir.box<!fir.array<101x!T>> to !llvm.ptr
  %target = builtin.unrealized_conversion_cast %to : !fir.ref<!fir.box<!fir.array<101x!T>>> to !llvm.ptr
  %descriptor = llvm.load %source : !llvm.ptr -> !Box1
  llvm.store %descriptor, %target : !Box1, !llvm.ptr
  return
}

func.func @store_matrix(%box: !fir.box<!fir.array<101x102x!T>>, %to: !fir.ref<!fir.box<!fir.array<101x102x!T>>>)
    attributes {assay.op = "fir.store", assay.for_any = [!T, 101, 102]} {
  %source = builtin.unrealized_conversion_cast %box : !fir.box<!fir.array<101x102x!T>> to !llvm.ptr
  %target = builtin.unrealized_conversion_cast %to : !fir.ref<!fir.box<!fir.array<101x102x!T>>> to !llvm.ptr
  %descriptor = llvm.load %source : !llvm.ptr -> !Box2
  llvm.store %descriptor, %target : !Box2, !llvm.ptr
  return
}
