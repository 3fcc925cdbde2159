subroutine reverse(n, a)
  integer :: n, a(n), i, t
  do i = 1, n / 2
    t = a(i)
    a(i) = a(n + 1 - i)
    a(n + 1 - i) = t
  end do
end subroutine
