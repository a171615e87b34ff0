; The kernel lemma for the formula of path:8,4. It holds if this is unsatisfiable.
(define-fun row ((a Int) (b Int) (c Int) (d Int) (e Int) (f Int) (g Int) (h Int)) Bool
  (or (and (= b 0) (= c 0) (= d 0) (= a (+ e f g h))) (and (= c 0) (= d 0) (= e 0) (= (+ a b) (+ f g h)))))
(define-fun P ((a Int) (b Int) (c Int) (d Int) (e Int) (f Int) (g Int) (h Int)) Bool (or
  (row a b c d e f g h)
  (row h g f e d c b a)))
(declare-const a Int) (declare-const b Int) (declare-const c Int) (declare-const d Int) (declare-const e Int) (declare-const f Int) (declare-const g Int) (declare-const h Int)
(assert (and (>= a 0) (>= b 0) (>= c 0) (>= d 0) (>= e 0) (>= f 0) (>= g 0) (>= h 0)))
(assert (= (P a b c d e f g h) (or
  (exists ((a2 Int) (b2 Int) (c2 Int) (d2 Int))
    (and (<= 0 a2 a) (<= 0 b2 b) (<= 0 c2 c) (<= 0 d2 d) (< (+ a2 b2 c2 d2) (+ a b c d)) (P a2 b2 c2 d2 e f g h)))
  (exists ((b2 Int) (c2 Int) (d2 Int) (e2 Int))
    (and (<= 0 b2 b) (<= 0 c2 c) (<= 0 d2 d) (<= 0 e2 e) (< (+ b2 c2 d2 e2) (+ b c d e)) (P a b2 c2 d2 e2 f g h)))
  (exists ((c2 Int) (d2 Int) (e2 Int) (f2 Int))
    (and (<= 0 c2 c) (<= 0 d2 d) (<= 0 e2 e) (<= 0 f2 f) (< (+ c2 d2 e2 f2) (+ c d e f)) (P a b c2 d2 e2 f2 g h)))
  (exists ((d2 Int) (e2 Int) (f2 Int) (g2 Int))
    (and (<= 0 d2 d) (<= 0 e2 e) (<= 0 f2 f) (<= 0 g2 g) (< (+ d2 e2 f2 g2) (+ d e f g)) (P a b c d2 e2 f2 g2 h)))
  (exists ((e2 Int) (f2 Int) (g2 Int) (h2 Int))
    (and (<= 0 e2 e) (<= 0 f2 f) (<= 0 g2 g) (<= 0 h2 h) (< (+ e2 f2 g2 h2) (+ e f g h)) (P a b c d e2 f2 g2 h2))))))
(check-sat)
