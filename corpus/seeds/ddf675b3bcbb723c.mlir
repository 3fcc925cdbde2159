module {
  func.func @dynamic_metadata(%arg0: memref<?x?xi8>, %arg1: index, %arg2: i8, %arg3: memref<?x?xi8>) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg3 : memref<?x?xi8> -> memref<i8>, index, index, index, index, index
    scf.parallel (%arg4) = (%arg1) to (%sizes#0) step (%offset) {
      scf.reduce 
    }
    return
  }
}
