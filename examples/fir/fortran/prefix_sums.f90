subroutine prefix_sums(n, a)
  integer :: n, i
  integer(8) :: a(n)
  do i = 2, n
    a(i) = a(i) + a(i - 1)
  end do
end subroutine
