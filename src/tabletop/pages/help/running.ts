import { say, type Topic } from "./topic.ts";

export const RUNNING = {
  launch: {
    title: say("Запуск сессии", "Launching a session"),
    blocks: [
      say(
        "«Запустить» открывает пульт с пустой сессией на начальной карточке. Нажмите на пульте «Открыть презентацию» и перенесите её окно на телевизор.",
        "“Launch” opens the control panel with an empty session on the starting card. Press “Open the presentation” there, and move its window to the TV.",
      ),
      say(
        "Стрелка справа на «Запустить» → «Запустить с игроками». Отметьте тех, кто сегодня за столом: их токены будут готовы выйти на карту.",
        "The arrow on the right of “Launch” → “Launch with players”. Tick those who are at the table tonight, and their tokens are ready to go on the map.",
      ),
      say(
        "Стрелка справа на «Запустить» → «Загрузить сохранение». Открывается отдельное окно со списком сохранений этой партии на этом компьютере, то есть на сервере Storyhall. Строку выбирают кликом, показ открывает кнопка «Загрузить»: карточка, где нажали «Сохранить», открытые участки, эффекты поля, токены и остальное из файла. Обычный «Запустить» сохранение не подхватывает. Если сохранений нет, пункт неактивен. «Запустить с этой сцены» по-прежнему открывает выбранную карточку с пустой сессией.",
        "The arrow on the right of “Launch” → “Load a save”. A separate window lists this campaign's saves on this computer, that is, on the Storyhall server. Click a row to pick it, and the “Load” button opens the show: the card where you pressed “Save”, the revealed areas, field effects, tokens and the rest of the file. Plain “Launch” does not pick up a save. With no saves, the item is disabled. “Launch from this scene” still opens the chosen card with an empty session.",
      ),
      say(
        "В том же окне сохранение можно переименовать, удалить или вернуть ему версию, которую вы перезаписали. Таймер и пути загружаются на паузе. Показ, прерванный сбоем или закрытым ноутбуком, ждёт в редакторе под кнопкой «Продолжить».",
        "In the same window you can rename a save, delete it, or bring back the version that you overwrote. The timer and paths load paused. A show cut off by a crash or a closed laptop waits in the editor under “Resume”.",
      ),
      { heading: say("Вернуться к подготовке", "Returning to preparation") },
      {
        list: [
          say(
            "Нажмите «Завершить», Escape или крестик пульта либо презентации. Откроется «Завершить показ?».",
            "Press “End”, Escape, or the × of the panel or the presentation. “End the show?” opens.",
          ),
          say(
            "Если с последнего сохранения стол изменился или в этом показе ещё не сохранялись, окно даёт три действия. «Сохранить и завершить» открывает список сохранений и после записи закрывает показ. «Завершить без сохранения» закрывает показ сразу. «Отмена» оставляет показ.",
            "If the table has changed since the last save, or this show has not been saved yet, it offers three actions. “Save and end” opens the list of saves, and closes the show once the save is written. “End without saving” closes the show at once. “Cancel” keeps the show open.",
          ),
          say(
            "Если изменений нет, в окне только «Отмена» и «Завершить».",
            "With no changes, it has only “Cancel” and “End”.",
          ),
        ],
      },
    ],
  },
  panel: {
    title: say("Пульт управления", "Control panel"),
    blocks: [
      say(
        "«Предпросмотр экрана» показывает карту глазами мастера, а рамка на нём — то, что видно на телевизоре. Предпросмотр можно двигать и приближать: игроки этого не заметят. Под ним варианты перехода (клавиши 1–9), «Назад» и «Все карточки».",
        "“Screen preview” shows the map as the GM sees it, and the frame on it is what the TV shows. Pan and zoom it freely: the players will not notice. Below it are the choices (keys 1–9), “Back” and “All cards”.",
      ),
      say(
        "«Завершить» заканчивает показ и возвращает в редактор.",
        "“End” finishes the show and returns to the editor.",
      ),
      say(
        "Сразу после «Завершить» над предпросмотром — дискета, подсказка «Сохранить». Она открывает список сохранений этой партии. Клик по строке подставляет её имя для перезаписи, файл пишет кнопка «Сохранить». Новое имя без выбранной строки создаёт ещё одну запись. Показ остаётся открытым.",
        "Right after “End”, above the preview, is the floppy disk, with the tooltip “Save”. It opens the list of this campaign's saves. Clicking a row fills in its name for overwriting, and the “Save” button writes the file. A new name with no row picked makes another entry. The show stays open.",
      ),
      say(
        "В файл входят исследование карты, эффекты поля на посещённых карточках, лёд и тёмные пятна, маркеры, ловушки, токены сцены и НПС, а также токены игроков на текущей карточке, если они были показаны. Файл остаётся на этом компьютере и не попадает в архив партии.",
        "The file holds the exploration of the map, field effects on the visited cards, ice and dark spots, markers, traps, the scene's and NPCs' tokens, and also the players' tokens on the current card if they were shown. The file stays on this computer and does not go into the campaign's archive.",
      ),
      say(
        "Если закрывать показ с несохранёнными изменениями, «Завершить показ?» предлагает «Сохранить и завершить», «Завершить без сохранения» и «Отмена».",
        "If you close a show with unsaved changes, “End the show?” offers “Save and end”, “End without saving” and “Cancel”.",
      ),
      say(
        "«Погасить экран» (B) делает телевизор чёрным. Ctrl+Z и Ctrl+Y отменяют и возвращают действия на текущей карточке. Escape закрывает верхнее окно или откладывает инструмент.",
        "“Black out” (B) turns the TV black. Ctrl+Z and Ctrl+Y undo and redo what was done on the current card. Escape closes the topmost window or puts down the tool.",
      ),
      say(
        "Без мыши: перейдите на карту клавишей Tab. Стрелки двигают прицел, пробел кликает, а Shift со стрелками тянет. На планшете карту двигают и приближают двумя пальцами.",
        "With no mouse, Tab to the map. The arrows move a crosshair, Space clicks, and Shift with the arrows drags. On a tablet, two fingers move and zoom the map.",
      ),
    ],
  },
  darkness: {
    title: say("Затемнение и двери", "Darkness and doors"),
    blocks: [
      say(
        "Для вас затемнение полупрозрачно, на телевизоре оно глухое. «Открыть участок» (R) и «Затемнить участок» (C) работают кистью, прямоугольником и многоугольником; поздний штрих ложится поверх раннего. «Открыть всё» и «Затемнить всё» действуют на всю карту.",
        "Darkness is translucent for you and opaque on the TV. “Reveal” (R) and “Cover” (C) work by brush, rectangle and polygon, and a later stroke lies over an earlier one. “Reveal all” and “Cover all” act on the whole map.",
      ),
      say(
        "На карте со стенами «Комната» открывает помещение одним кликом, а клик по двери открывает и закрывает её. Если включить «Зрение игроков», их токены сами открывают то, что видят.",
        "On a map with walls, “Room” reveals a room with one click, and a click on a door opens or closes it. With “Players' sight” on, their tokens reveal what they see.",
      ),
    ],
  },
  tokens: {
    title: say("Токены и пути", "Tokens and paths"),
    blocks: [
      say(
        "Инструмент «Выбор» (V) двигает токены; Alt отключает привязку к сетке. H скрывает выбранный токен от игроков, Delete убирает его с карты. Токены под затемнением игроки не видят.",
        "The “Select” tool (V) moves tokens; Alt turns snapping off. H hides the selected token from the players, and Delete takes it off the map. Players do not see tokens under darkness.",
      ),
      say(
        "На вкладке «Токены» есть «Вызвать НПС», который ставит нумерованные копии, и общий «Масштаб НПС». «Показать токены игроков» выводит героев на карту; при смене карточки они с неё уходят.",
        "The “Tokens” tab has “Summon an NPC”, which places numbered copies, and one “NPC scale” for them all. “Show the players' tokens” puts the heroes on the map; they leave it when the card changes.",
      ),
      say(
        "Токен с путём идёт по кнопке «Пустить по пути», один раз или по кругу. Его можно остановить и вернуть к началу.",
        "A token with a path walks it on “Send along the path”, once or in a loop. You can halt it, and send it back to the start.",
      ),
    ],
  },
  marks: {
    title: say("Маркеры и ловушки", "Markers and traps"),
    blocks: [
      say(
        "«Маркер» (M) ставит метку с подписью. Она видна только вам, пока вы не нажмёте «Показать игрокам».",
        "“Marker” (M) places a labelled pin. It is yours alone until you press “Show to the players”.",
      ),
      say(
        "Ловушка бывает скрыта, обнаружена, сработала или обезврежена. Скрытую игроки не видят. Выберите её на карте или на вкладке «Сцена», чтобы сменить состояние.",
        "A trap is hidden, revealed, triggered or disarmed, and the players do not see a hidden one. Select it on the map or on the “Scene” tab to change its state.",
      ),
    ],
  },
  pointing: {
    title: say("Указка и линейка", "Ping and ruler"),
    blocks: [
      say(
        "«Указка» (P) на миг привлекает внимание к месту на карте. «Линейка» (L) меряет расстояние в единицах сетки, пока вы держите кнопку мыши. Игроки видят обе, а в сохранение они не входят.",
        "“Ping” (P) draws the eye to a place for a moment. “Ruler” (L) measures in the grid's units while you hold the mouse button. The players see both, and neither is saved.",
      ),
    ],
  },
  effects: {
    title: say("Эффекты поля и действий", "Field and action effects"),
    blocks: [
      say("«Эффекты поля» (F) рисуются кистью:", "“Field effects” (F) are painted with a brush:"),
      { list: [say("туман;", "fog;"), say("огонь;", "fire;"), say("дождь;", "rain;"), say("вода.", "water.")] },
      say(
        "Туман, дождь, огонь, вода, а также лёд после заморозки и тёмное пятно после тьмы-действия остаются на карточке, пока идёт показ. Переход на другую сцену их прячет, возврат на ту же карточку показывает снова. «Ластик» (E) и «Очистить эффекты» стирают их с текущей карточки до конца этого показа. В сохранение через дискету они входят вместе с остальным слепком. Сами эффекты действий при смене сцены по-прежнему пропадают.",
        "Fog, rain, fire and water, and also the ice after a freeze and the dark spot after the darkness action, stay on their card for as long as the show lasts. Going to another scene hides them, and returning to the same card shows them again. “Eraser” (E) and “Clear effects” wipe them from the current card for the rest of this show. A save by the floppy disk holds them with the rest of the snapshot. The action effects themselves still vanish when the scene changes.",
      ),
      say(
        "«Эффекты действий» (A) играют один раз там, куда вы кликнули: молния, луч света, облако яда, взрыв, заморозка и тьма. Ластик не трогает затемнение карты.",
        "“Action effects” (A) play once where you click: lightning, ray of light, poison cloud, explosion, freeze and darkness. The eraser never touches the darkness that conceals the map.",
      ),
    ],
  },
  camera: {
    title: say("Камера и телевизор", "The camera and the TV"),
    blocks: [
      say(
        "«Камера» (K): обведите часть карты, которую покажет телевизор; клик сдвигает рамку. При смене карточки камера сбрасывается.",
        "“Camera” (K): drag over the part of the map that the TV is to show; a click moves the frame. The camera resets when the card changes.",
      ),
      say(
        "Если телевизор лежит на столе под миниатюрами, нажмите «Клетка в дюйм» и введите его диагональ. «Презентация на другом устройстве» подключает телевизор с собственным браузером по коду или ссылке.",
        "If the TV lies on the table under miniatures, press “One-inch cells” and enter its diagonal. “Present on another device” pairs a TV that has a browser of its own, by a code or a link.",
      ),
    ],
  },
  handouts: {
    title: say("Материалы и аватары", "Materials and avatars"),
    blocks: [
      say(
        "Вкладка «Показать» выводит поверх сцены материалы и крупные аватары НПС. Они держатся только на текущей карточке; «Убрать всё с экрана» снимает их разом.",
        "The “Show” tab puts materials and large NPC avatars over the scene. They last for the current card only; “Take it all off the TV” removes them at once.",
      ),
    ],
  },
  cutscenes: {
    title: say("Катсцены и музыка", "Cutscenes and music"),
    blocks: [
      say(
        "На вкладке «Сцена» лежат ваши заметки и «Запустить катсцену»; пробел листает реплики. Музыка сцены включается сама и плавно сменяется при переходе. Если звука нет, кликните один раз по презентации: этого требует браузер.",
        "The “Scene” tab holds your notes and “Play the cutscene”; Space turns to the next line. A scene's music starts by itself and cross-fades between cards. If there is no sound, click the presentation once: the browser requires it.",
      ),
    ],
  },
  initiative: {
    title: say("Инициатива", "Initiative"),
    blocks: [
      say(
        "На вкладке «Бой» добавьте участников с карты или по имени, впишите инициативу и нажмите «Начать бой». N передаёт ход, и токен того, кто ходит, светится. Игроки видят порядок и раунд, но не скрытых существ. Смена карточки очищает трекер, поэтому посреди боя пульт сначала спросит.",
        "On the “Combat” tab, add combatants from the map or by name, enter their initiative, and press “Start the fight”. N passes the turn, and the token whose turn it is glows. The players see the order and the round, but no hidden creature. Changing the card clears the tracker, so in mid-fight the panel asks first.",
      ),
    ],
  },
  dice: {
    title: say("Кости и таймер", "Dice and the timer"),
    blocks: [
      say(
        "Кости бросает сервер по обычной записи: d20, 2d6+3, 4d6kh3. Открытый бросок катится по телевизору; бросок «Тайно» видите только вы.",
        "The server rolls dice in the usual notation: d20, 2d6+3, 4d6kh3. An open roll tumbles across the TV; a “Secret” one is yours alone.",
      ),
      say(
        "Таймер один на весь показ. Введите минуты или мин:сек и пустите его. В сохранение попадает остаток времени.",
        "There is one timer for the whole show. Enter minutes or min:sec, and start it. A save keeps the time that is left.",
      ),
    ],
  },
} satisfies Record<string, Topic>;
