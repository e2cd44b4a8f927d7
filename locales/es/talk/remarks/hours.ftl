remark-small-hours =
    .line-6f9132 = Pasa de medianoche. Si llama la policía, esto es una vigilia.
    .line-69a397 = ¿No duermes? Yo tampoco. Las ovejas nunca me cuadran.
    .line-dcc44b = A estas horas solo quedamos tú, yo y los panaderos.
    .line-99b424 = Tira bajito, que Meena cree que ya nos fuimos.

remark-early =
    .line-26c8a9 = Cómo madrugas. Las sillas siguen sobre las mesas.
    .line-5d5844 = ¡Dados en el desayuno! Vi tendría que sentarse.
    .line-968cd2 = A esta hora, lo de la copa es té. Oficialmente.
    .line-ae402f = A esta hora solo andan en pie los pescadores y tú.

remark-morning =
    .anyone-945be6 = Buenos días. Cuidado con el suelo, que Meena acaba de limpiarlo.
    .line-d5eaf2 = Una partida por la mañana entona. Es como la avena, con intriga.
    .line-bf096e = Aún no es mediodía, así que este jerez es puro adorno.
    .line-191f0e = Le dije a Vi que pasaría la mañana leyendo. Aquí hay un libro.
    .line-636991 = Me levanté a las cinco, así que para mí ya es casi la hora del té.
    .child-8a100c = ¡Buenos días! ¿Me guardaste una tostada?

remark-midday =
    .line-9171df = ¿Es tu hora de comer? Entonces el pepinillo cuenta como verdura.
    .line-a5a41f = Mediodía. En la maltería daban cuarenta minutos: dos partidas.
    .line-6da745 = Si piensas almorzar, la empanada es más bien para admirarla.
    .line-e1aa38 = ¿Para qué otra cosa es el mediodía?

remark-afternoon =
    .line-9f462a = Buenas tardes. Era esto o el billar de la tele.
    .anyone-0cd524 = Me gusta el Barge por la tarde. Se oye pensar al perro.
    .line-f90e94 = Piensa en toda esa pobre gente que trabaja esta tarde.
    .line-313957 = Alguien tiene que impedir que la tarde se junte con la cena.
    .line-affbb7 = Otras a mi edad duermen la siesta. Yo te tengo a ti.
    .child-d2698e = ¡Buenas tardes! La hora justa para una partida.

remark-evening =
    .line-371064 = Muy buenas. Ahora sí empieza el día.
    .line-00a3d2 = Buenas, cielo. No dan nada en la televisión, ya miré.
    .line-6dfbb7 = ¿Ya cenaste? Aquí no se tiran dados con el estómago vacío.
    .line-5dd402 = Esta noche hay dardos, así que agacha la cabeza.
    .line-da8542 = Una velada, una caja y alguien que me escuche. No pido más.
    .line-a4716e = A estas horas es cuando el Barge flota, si es que flota.
    .child-445402 = ¡Hola! A estas horas, y los dados sin pizca de sueño.

remark-late =
    .line-2e8cc1 = A esta hora suelo haber contado dos veces la misma historia.
    .line-fec532 = Más de las diez. Vi lleva una hora en la cama, teniendo razón.
    .line-4c3530 = Da tiempo antes de medianoche, si nadie se pone a pensar.
    .line-310fa2 = La última antes de dormir, pues. La mía, con puntitos.
    .line-f44777 = Pronto tocarán a cerrar. Siempre lo tomé como una sugerencia.

remark-monday =
    .line-f07d3e = El lunes era día de lavar. No he sentido la menor nostalgia.
    .line-0bb118 = Los lunes solo viene la gente seria.

remark-friday =
    .line-7a50ec = Viernes. Aún me despierto con ganas de meter dinero en sobres.
    .line-0f9a8d = Es viernes, así que todo sabrá un poco a pescado.

remark-saturday =
    .line-0ffcba = Sábado: vienen los de los yates. Qué pantalones tan chillones.
    .line-4ff813 = Me peiné para el sábado. Ya puedes notarlo.

remark-sunday =
    .line-62ea9a = Dados en domingo. Vi reza por ti y por mí, con nombre y apellido.
    .line-688a7f = Es día de descanso, así que jugaré sentada.
