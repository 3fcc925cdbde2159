subroutine transpose_in_place(n, a)
  integer :: n, i, j
  real :: a(n, n), t
  do j = 1, n
    do i = 1, j - 1
      t = a(i, j)
      a(i, j) = a(j, i)
      a(j, i) = t
    end do
  end do
end subroutine
