subroutine histogram(n, a, bins)
  integer :: n, a(n), bins(0:7), i, b
  bins = 0
  do i = 1, n
    b = iand(a(i), 7)
    bins(b) = bins(b) + 1
  end do
end subroutine
