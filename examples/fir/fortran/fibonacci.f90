integer function fibonacci(n)
  integer :: n, i, pair(2), next
  pair(1) = 0
  pair(2) = 1
  do i = 1, n
    next = pair(1) + pair(2)
    pair(1) = pair(2)
    pair(2) = next
  end do
  fibonacci = pair(1)
end function
