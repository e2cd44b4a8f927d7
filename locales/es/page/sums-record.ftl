sums-record-two-dice = Formar { $first } + { $second }
sums-record-one-die = Formar { $face } con un dado
sums-record-stuck = Ver que no hay jugada
sums-record-score-2 = Sumar dos fichas
sums-record-score-3 = Sumar tres fichas
sums-record-score-4 = Sumar cuatro fichas o más

sums-record-overall =
    { $ease ->
        [easy] Casi todas las sumas salen con facilidad.
        [coming] Las sumas van saliendo.
        [hard] Estas sumas todavía cuestan un poco.
       *[too-few] Es pronto para saber qué sumas salen con facilidad.
    }
sums-record-tally =
    { $sums ->
        [one] De { $sums } suma: { $first } a la primera, { $second } a la segunda y { $counted } contando con ayuda.
       *[other] De { $sums } sumas: { $first } a la primera, { $second } a la segunda y { $counted } contando con ayuda.
    }
sums-record-trend =
    { $trend ->
        [better] Cada vez cuestan menos. Aciertos a la primera: antes, { $earlier }; ahora, { $later }.
        [worse] Últimamente cuestan más. Aciertos a la primera: antes, { $earlier }; ahora, { $later }.
       *[steady] No hay un cambio claro entre los primeros días y los últimos.
    }

sums-record-list-easy = Salen con facilidad
sums-record-list-coming = Van saliendo
sums-record-list-hard = Conviene practicar
sums-record-right = { $right } de { $asked } a la primera

sums-record-every = Todas las sumas
sums-record-column-sum = Suma
sums-record-column-first = Primer intento
sums-record-column-second = Segundo intento
sums-record-column-counted = Con ayuda
sums-record-column-share = A la primera
sums-record-note = «Formar 3 + 4» es sumar esos dados y encontrar fichas que den lo mismo. Una suma se clasifica cuando ha salido tres veces.

sums-record-none-heading = No hay sumas en este periodo
sums-record-none-body = Las demás siguen aquí.
sums-record-show-all = Mostrar todas
