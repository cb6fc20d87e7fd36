import { say, type Topic } from "./topic.ts";

export const PREPARING = {
  campaign: {
    title: say("Партия и граф", "The campaign and its graph"),
    blocks: [
      say(
        "Партия состоит из сцен, НПС, игроков, токенов и материалов. Все они лежат в библиотеке слева. Бросьте или вставьте в окно несколько картинок, и каждая станет записью на открытой вкладке библиотеки.",
        "A campaign is made of scenes, NPCs, players, tokens and materials, all kept in the library on the left. Drop or paste several pictures on the window, and each becomes an entry on the library's open tab.",
      ),
      say(
        "Карточка на графе указывает на сцену, а стрелка — это переход, который вы выберете на пульте. Тяните от кружка на краю карточки к другой карточке или выберите её в поле «Добавить переход». Циклы и тупики разрешены.",
        "A card on the graph points at a scene, and an arrow is a choice that you pick on the control panel. Drag from the circle on a card's edge to another card, or pick one under “Add a choice”. Cycles and dead ends are fine.",
      ),
      say(
        "У одной сцены может быть несколько карточек: во время показа у каждой свои затемнение, токены и эффекты. Если удалить карточку, сцена останется вне графа, и её по-прежнему можно будет показать.",
        "One scene may have several cards, each with its own darkness, tokens and effects during a show. Deleting a card leaves its scene outside the graph, where it can still be shown.",
      ),
      say(
        "Правки сохраняются сами. Без связи они хранятся в браузере и уходят на сервер, когда он ответит; правки из двух вкладок сливаются. Ctrl+Z отменяет, Ctrl+Y повторяет, Delete удаляет выбранное.",
        "Edits save themselves. With no connection they are kept in the browser and sent when the server answers; edits from two tabs are merged. Ctrl+Z undoes, Ctrl+Y redoes, and Delete removes what is selected.",
      ),
      say(
        "«Проверка» перечисляет потерянные файлы, недостижимые карточки и ошибки в катсценах.",
        "“Check” lists missing files, unreachable cards and faults in cutscenes.",
      ),
    ],
  },
  scene: {
    title: say("Подготовка сцены", "Preparing a scene"),
    blocks: [
      say(
        "Двойной клик по карточке открывает её сцену. Справа задаются картинка или зацикленное видео, музыка, заметки мастера и сетка. Инструменты стоят слева от карты:",
        "Double-click a card to open its scene. On the right you set its picture or looping video, music, GM's notes and grid. The tools stand to the left of the map:",
      ),
      {
        list: [
          say(
            "«Выбрать и двигать» (V). Стрелки сдвигают выбранное на клетку, Alt отключает привязку к сетке.",
            "“Select and move” (V). The arrow keys move the selection by a cell, and Alt turns snapping off.",
          ),
          say(
            "«Поставить токен» (T) ставит НПС или токен; их можно и перетащить из библиотеки. У выбранного токена есть «Нарисовать путь», скорость и ходьба по кругу.",
            "“Place a token” (T) puts down an NPC or a token; you can also drag one from the library. A selected token has “Draw a path”, a speed and a loop.",
          ),
          say(
            "«Поставить ловушку» (X), «Поставить маркер» (M), «Указать место игроков» (P).",
            "“Place a trap” (X), “Place a marker” (M), “Set the players' entrance” (P).",
          ),
          say(
            "«Открыть участок» (R) и «Затемнить участок» (C) задают начальное затемнение. «Начинается в темноте» закрывает всю карту.",
            "“Reveal an area” (R) and “Cover an area” (C) paint the starting darkness. “Starts in darkness” covers the whole map.",
          ),
          say(
            "«Провести стены» (W), «Поставить дверь» (D), «Поставить свет» (I), «Стереть стены» (E). Со стенами комната открывается одним кликом, а игроки открывают то, что видят.",
            "“Draw walls” (W), “Draw a door” (D), “Place a light” (I), “Erase walls” (E). With walls, one click reveals a room, and players can reveal what they see.",
          ),
          say(
            "«Подогнать сетку» (G): обведите квадрат из клеток, нарисованных на картинке. «Линейка» (L) меряет расстояние.",
            "“Align the grid” (G): draw a box round a square of the cells painted on the picture. “Ruler” (L) measures a distance.",
          ),
        ],
      },
      say(
        "Если в имени картинки указана сетка, как в Мельница 30x20.jpg, клетка подбирается сама. «Показывать затемнение» над картой убирает темноту на время работы, а «Карта во всё окно» (F) прячет боковые панели.",
        "If a picture's name gives its grid, as in Mill 30x20.jpg, the cell sets itself. “Show the darkness”, above the map, lifts the dark while you work, and “Fill the window with the map” (F) puts the side panels away.",
      ),
      say(
        "Катсцена — это сценарий, который идёт на телевизоре строка за строкой. Строка, начатая с ~, — слова рассказчика; строка вида Имя: текст — реплика; image и имя файла меняют картинку. Файлы добавляются там же.",
        "A cutscene is a script that plays on the TV line by line. A line that begins with ~ is the narrator's; Name: text is a character's; image and a file's name change the picture. Its files are added in the same place.",
      ),
    ],
  },
  files: {
    title: say("Карты и архивы", "Maps and archives"),
    blocks: [
      say(
        "Карта Universal VTT (.dd2vtt, .uvtt, .df2vtt) приходит с сеткой, стенами, дверями и светом: бросьте её в окно редактора. Если в файле нет картинки или вместо неё путь, выберите картинку в свойствах сцены.",
        "A Universal VTT map (.dd2vtt, .uvtt, .df2vtt) comes with its grid, walls, doors and lights: drop it on the editor. If the file has no picture, or a path in its place, choose a picture in the scene's properties.",
      ),
      say(
        "«Экспорт» выгружает партию со всеми файлами в архив .ttrpg.zip. Сохранения в архив не входят: копия на другом компьютере начинает исследование заново.",
        "“Export” packs the campaign and all its files into a .ttrpg.zip. Saves are not in it: a copy on another computer starts its exploration afresh.",
      ),
      say(
        "«Импорт» в списке партий всегда создаёт новую партию, а старые сохранения остаются у исходной. Если архив повреждён, не появляется ничего.",
        "“Import”, in the list of campaigns, always makes a new campaign, and the old saves stay with the original. If the archive is damaged, nothing is added.",
      ),
    ],
  },
} satisfies Record<string, Topic>;
