// Written by scripts/generate.py from the message types in Python.

export type BoardKey = "language_name" | "direction" | "everest" | "centennial" | "jackpot" | "help-your-neighbour" | "practice" | "about_everest" | "about_centennial" | "about_jackpot" | "about_help-your-neighbour" | "how_to_play" | "rules_everest" | "rules_centennial" | "rules_jackpot" | "rules_help-your-neighbour" | "example" | "keys" | "menu" | "back" | "full_screen" | "language" | "hints" | "hints_all" | "hints_ask" | "hints_reveal" | "hints_off" | "hints_best" | "real_dice" | "new_game" | "new_pupil" | "download" | "open" | "go_on" | "copy_title" | "forget" | "which_game" | "who_plays" | "player" | "youngest" | "youngest_is" | "remove" | "add_player" | "add_computer" | "computer_name" | "level" | "level_easy" | "level_medium" | "level_best" | "level_own" | "length" | "long" | "short" | "start" | "turn" | "won" | "tie" | "roll" | "roll_for" | "roll_again" | "roll_own" | "done" | "undo" | "again" | "die" | "die_blank" | "face" | "box_top" | "box_bottom" | "box_crossed" | "sheet" | "open_numbers" | "left" | "step_up" | "step_down" | "steps" | "field" | "jackpot_field" | "round" | "pot" | "neighbour" | "rolled" | "expected" | "frequency" | "tap_roll" | "throw" | "ask_everest" | "ask_everest_more" | "ask_centennial" | "ask_centennial_more" | "ask_jackpot" | "ask_neighbour" | "ask_neighbour_more" | "add_picked" | "look_again" | "all_done" | "no_fit" | "no_step" | "no_owner" | "watch" | "well_played" | "resumed" | "coach_loading" | "news_rolled" | "news_crossed" | "news_stepped" | "news_placed" | "news_jackpot" | "news_jackpot_empty" | "news_handed" | "not_now" | "wrong_face" | "crossed" | "other_row" | "over" | "over_try" | "over_reorder" | "over_other" | "roll_first" | "pick_first" | "pick_die" | "in_order" | "wrong_owner" | "found_already" | "no_undo" | "name_empty" | "name_long" | "name_odd" | "name_twice" | "player_count" | "file_large" | "file_foreign" | "file_newer" | "file_other" | "file_locked" | "file_damaged" | "save_failed" | "save_taken" | "failed" | "strategy_failed" | "strategy_missing" | "waiting" | "silent" | "stopped" | "fallback" | "picture" | "ways" | "ways_idle" | "ways_make" | "ways_roll" | "ways_own" | "ways_empty" | "ways_footer" | "make_footer" | "roll_footer" | "one_more" | "show_calculations" | "no_more" | "blocked_over" | "blocked_crossed" | "blocked_one" | "blocked_two" | "blocked_spare" | "mark_best" | "mark_good" | "tap_die" | "review" | "climb" | "climb_of" | "climb_turns" | "chance_to_win" | "luck_good" | "luck_bad" | "luck_even" | "moments" | "moment" | "moment_played" | "moment_passed" | "moment_best" | "moment_good" | "moment_other" | "your_name" | "which_kind" | "kind_sums" | "kind_make" | "kind_ways" | "kind_best" | "task_sums" | "task_make" | "task_ways" | "task_best" | "task_missing" | "task_win" | "task_best_move" | "task_cross" | "task_done" | "task_score" | "puzzle_solved" | "puzzle_not_yet" | "puzzle_solution" | "another_go" | "check_one_try" | "check_noted" | "you_answered" | "aloud_what" | "question" | "answers" | "check" | "alone" | "found" | "next" | "new_round" | "round_done" | "right" | "right_all" | "right_more" | "help_best" | "help_more_dice" | "help_answer" | "help_twice" | "help_count_on" | "help_zero" | "help_two_jumps" | "help_jump_up" | "help_count_back" | "help_in_tens" | "help_tens_first" | "help_in_steps" | "tap_jumps" | "help_ten" | "help_double" | "look_again_step" | "ways_how" | "ways_sums" | "ways_alone" | "file_players" | "coach_failed" | "try_again" | "why_win" | "why_only" | "why_all" | "why_rare" | "why_pair" | "why_most" | "why_harder" | "why_twice" | "why_dice" | "why_plain" | "save_moved" | "new_file" | "finished" | "download_copy" | "copy_turn" | "copy_question" | "unforget" | "route" | "route_of" | "route_ten" | "route_classic" | "route_teens" | "route_minus" | "route_times" | "route_own" | "rules_minus" | "rules_times" | "sides" | "plus" | "minus" | "flip_picked" | "multiply_picked" | "below_zero" | "below_zero_try" | "below_zero_reorder" | "below_zero_other" | "no_box" | "pick_any" | "blocked_no_box" | "advised" | "kind_calculate" | "task_answer" | "no_questions" | "going_over" | "delete_digit" | "not_quite" | "dont_know" | "lets_see" | "mind_one_off" | "mind_wrong_operation" | "mind_missing_number" | "mind_die_left_out" | "mind_ten_lost" | "mind_neighbour" | "your_map" | "state_by_heart" | "state_works_it_out" | "state_not_yet" | "state_not_seen" | "map_minus" | "round_ended" | "help_other_dice" | "help_first" | "help_split" | "help_add_back" | "help_swap" | "help_count_up" | "help_array" | "why_rarest" | "found_dice" | "help_other_signs" | "flip_how" | "help_all_gone" | "help_rows" | "face_as" | "sides_as" | "or" | "right_but_crossed" | "right_but_needs" | "nothing_left" | "near" | "near_step" | "near_right" | "tap_count_on" | "tap_count_up" | "tap_array" | "help_tap" | "help_other" | "help_other_again" | "count_next" | "show_answer" | "turn_other" | "review_turns" | "chose_all" | "chose_some" | "chose_none" | "left_some" | "left_none" | "climber_fox" | "climber_moose" | "climber_polar_bear" | "climber_owl" | "climber_hare" | "climber_bear" | "change_climber" | "more" | "sound" | "sound_off" | "sound_effects" | "sound_speech" | "no_voice" | "times" | "aloud_is" | "aloud_is_what" | "level_of" | "cheer" | "and_then" | "earlier" | "wait_for_roll" | "tap_your_name" | "tap_friend" | "name_taken" | "no_names" | "not_me" | "which_name" | "work_follows" | "leave_work" | "turn_skipped" | "game_offered" | "again_wanted" | "again_waits" | "share" | "eyes_up" | "to_notebook" | "not_sent_yet" | "no_seat" | "homework_rounds" | "homework_task" | "homework_done";

export type Picture = "count_on" | "ten_frame" | "jump_up" | "count_up" | "array";

export type Sign = "+" | "-" | "*";

export type HintLevel = "all" | "ask" | "reveal" | "off" | "best";

export type Sound = "off" | "effects" | "speech";

export type Mark = "best" | "good" | null;

export interface Equation {
  terms: number[];
  signs: Sign[];
  answer: number | null;
  missing?: number;
}

export interface Who {
  seats: number[];
}

export type Value = string | number | number[] | Equation | Who;

export interface Note {
  key: BoardKey;
  values: Record<string, Value>;
}

export interface SheetView {
  numbers: number[];
  open: number[][];
}

export interface Way {
  equation: Equation;
  places: number[];
  blocked: Note | null;
  advised?: boolean;
}

export interface Part {
  ways: Way[];
  owner?: number;
}

export interface RouteChoice {
  id: string;
  title: Note;
  signs: Sign[];
}

export interface Line {
  parts: Part[];
  mark: Mark;
}

export interface Hints {
  title: Note;
  lines: Line[];
  hidden: number;
  footer: Note | null;
}

export interface Help {
  picture: Picture;
  dice: number[];
  start: number;
  rest: number[];
  labelled: boolean;
}

export interface Demonstration {
  question: string;
  step: number;
  is_done: boolean;
  lines: string[];
  help: Help | null;
  counted: number;
}

export interface Choice {
  numbers: number[];
  line: Line;
}

export type Climber = "fox" | "moose" | "polar_bear" | "owl" | "hare" | "bear";

export type Level = "easy" | "medium" | "best" | "own";

export type GameName = "everest" | "centennial" | "jackpot" | "help-your-neighbour";

export type Main = "roll" | "done" | "answer" | "next" | "pass" | "watch" | "wait" | "again";

export type Picking = "sum" | "dice" | "none";

export interface EverestView {
  game: "everest";
  sheets: SheetView[];
}

export interface CentennialView {
  game: "centennial";
  track: number[];
  steps: number[];
}

export interface Frequency {
  total: number;
  rolled: number;
  expected: number;
}

export interface JackpotView {
  game: "jackpot";
  counters: number[];
  ring: [number, number][];
  jackpot: number;
  round: number;
  rounds: number;
  frequencies: Frequency[];
}

export interface Neighbour {
  faces: number[];
  counters: number;
  subtraction: Equation | null;
}

export interface NeighboursView {
  game: "help-your-neighbour";
  neighbours: Neighbour[];
  pot: number;
}

export type BoardView = EverestView | CentennialView | JackpotView | NeighboursView;

export interface Moment {
  turn: number;
  sheet: SheetView;
  dice: number[];
  played: number[];
  choices: Choice[];
  verdicts: Note[];
  why: Note;
}

export interface PlayerReview {
  climb: number[];
  chances: number[] | null;
  lucky: number[];
  verdicts: Note[];
  moments: Moment[];
}

export interface HowToPlay {
  rules: Note;
  sides: number[] | null;
  dice: number[];
  lines: Line[];
}

export interface Seat {
  computer: Level | null;
  climber: Climber;
}

export interface Prompt {
  notes: Note[];
  equation: Equation | null;
  is_miss: boolean;
  help: Help | null;
}

export interface Prompts {
  no_dice: Prompt;
  one_die: Note;
  more_dice: Note;
  tried: Prompt[];
  look_again: Note;
}

export interface MatchView {
  players: Seat[];
  seat: number;
  turn: number;
  winners: number[];
  climbs: [number, number][];
  guided: boolean;
  steps_left: number;
  rolled: boolean;
  faces: number[];
  signs: Sign[];
  has_minus: boolean;
  dice: number[];
  used: number[];
  picked: number[];
  picking: Picking;
  asks_near: boolean;
  answers: number[];
  main: Main;
  can_undo: boolean;
  news: Note | null;
  headline: Note;
  prompts: Prompts;
  hints: Hints | null;
  how_to_play: HowToPlay | null;
  can_review: boolean;
  review: PlayerReview[] | null;
  board: BoardView;
}

export interface GameChoice {
  game: GameName;
  levels: Level[];
  fewest: number;
  chooses_sheets: boolean;
}

export interface SetUpView {
  games: GameChoice[];
  climbers: Climber[];
  routes: RouteChoice[];
  short: boolean;
  seat_routes: string[];
  route: string;
}

export interface GameScreen {
  kind: "game";
  may_start: boolean;
  set_up: SetUpView | null;
  match: MatchView | null;
  settings: string[];
}

export type Kind = "sums" | "make" | "ways" | "best";

export interface FactTable {
  sign: Sign;
  sides: number[];
  cells: [string, number, number][][];
}

export interface ItemResult {
  is_right: boolean;
  answer: string;
  given: string;
}

export interface Exercise {
  kind: Kind | "puzzle";
  number: number;
  results: (boolean | null)[];
  round: number;
  extra: number;
  round_done: boolean;
  main: "answer" | "next" | "done" | "again";
  is_check: boolean;
  given: number | null;
  summary: ItemResult[] | null;
  can_ask: boolean | null;
  tables: FactTable[];
  dice: number[];
  used: number[];
  signs: Sign[];
  task: Note;
  feedback: Note[];
  while_picking: Note[];
  equation: Equation | null;
  solved: boolean;
  missed: boolean;
  answers: number[] | null;
  target: number | null;
  help: Help | null;
  found: Line[];
  ways: number;
  sheet: SheetView | null;
  choices: Choice[];
}

export interface BeginView {
  kinds: Kind[];
  kind: Kind;
  routes: RouteChoice[];
  route: string;
}

export interface PracticeScreen {
  kind: "practice";
  climber: Climber;
  begin: BeginView | null;
  waiting: Note | null;
  exercise: Exercise | null;
  settings: string[];
}

export interface Classmate {
  id: number;
  name: string;
  climber: Climber;
}

export interface LobbyScreen {
  kind: "lobby";
  names: Classmate[] | null;
  taken: number[];
  heading: BoardKey;
  mistaken: Classmate | null;
}

export type Sentence = string | Record<string, string>;

export type Outcome = "done" | "refused" | "stale" | "failed";

export interface ProjectorScreen {
  kind: "projector";
  count: number;
  faces: number[];
  signs: Sign[];
  rolls: number;
  sheet: SheetView | null;
  hints: Hints | null;
}

export type Screen = GameScreen | PracticeScreen | ProjectorScreen | LobbyScreen;

export interface Receipt {
  view: string;
  id: number;
  revision: number;
  outcome: Outcome;
}

export interface Reply {
  view: string;
  id: number;
  revision: number;
  outcome: Outcome;
  note: Note | null;
}

export interface Edit {
  section: number;
  keep: number;
  add: string[];
}

export interface CopyUpdate {
  id: string;
  base: number | null;
  serial: number;
  edits: Edit[];
  separator: string;
  game: string;
  players: string[];
  file_name: string;
  title: string;
  setting: string;
  progress: Note;
  played: boolean;
  finished: boolean;
  download_only: boolean;
  untouched: boolean;
}

export interface State {
  id: string;
  record: string;
  revision: number;
  reply: Receipt | null;
  screen: Screen;
}

export interface Personal {
  record: string;
  names: string[];
  routes_by_name: [string, string][];
  refusal: Note | null;
  warnings: Note[];
}

export interface Message {
  personal?: Personal;
  copy?: CopyUpdate | null;
}

export interface Words {
  language: string;
  locales: string[];
  sentences: Record<string, Sentence>;
  languages: [string, string][];
}

export interface Ask {
  do: "hello" | "copy";
}

export interface Plain {
  do: "roll" | "end_turn" | "undo" | "again" | "reveal" | "step" | "hurry" | "review" | "how_to_play" | "set_up" | "next" | "help" | "fetch" | "leave_work";
}

export interface Throw {
  do: "throw";
  dice: number[];
}

export interface Tap {
  do: "tap";
  turn: number;
  dice: number[];
  places: number[];
  signs: Sign[];
  target: number;
  row: 0 | 1;
}

export interface NewSeat {
  name: string;
  who: "person" | Level;
  route?: string;
  climber?: Climber;
}

export interface Start {
  do: "start";
  game: string;
  players: NewSeat[];
  youngest: number;
  short: boolean;
}

export interface Open {
  do: "open";
  name: string;
}

export interface Begin {
  do: "begin";
  name: string;
  kind: Kind;
  route: string;
}

export interface Answer {
  do: "answer";
  question: number;
  places: number[];
  signs: Sign[];
  numbers: number[];
  seconds?: number;
}

export interface Show {
  do: "show";
  terms: number[];
  signs: Sign[];
}

export interface Claim {
  do: "claim" | "not_me" | "hand_in";
  pupil: number;
}

export interface Share {
  do: "share";
  on: boolean;
}

export type Command = Ask | Plain | Throw | Tap | Start | Open | Begin | Answer | Show | Claim | Share;

export interface Request {
  view: string;
  id: number;
  revision: number;
  command: Command;
}

export type PageName = "game" | "practice" | "pupil" | "teacher";

export type Ending = "" | "full" | "idle" | "moved" | "no_token" | "too_fast" | "bad_message" | "ended" | "paused";

export interface Chosen {
  language?: string;
  hints?: HintLevel;
  real_dice?: boolean;
  sound?: Sound;
}

export interface Resume {
  revision: number;
  used: number[];
  revealed: number;
  reviewing: boolean;
  settings: Chosen;
}

export interface Join {
  session: string;
  leaves?: string;
  resume?: Resume;
}

export interface PageRequest {
  view: string;
  id: number;
  revision: number;
  command: Command;
  settings?: Chosen;
}

export interface PageMessage {
  personal?: Personal;
  copy?: CopyUpdate | null;
  state?: string;
}

export interface Update {
  reply: Receipt | null;
  traits: Record<string, unknown>;
  message: PageMessage;
  notes: string[];
}

export type RouteName = "ten" | "classic" | "teens" | "minus" | "times";

export type LessonActivity = "wait" | "together" | "groups" | "practice" | "task" | "notebook";

export type PupilSetting = "climber" | "route" | "language" | "hints" | "sound";

export type Tab = "lesson" | "pupils" | "progress" | "paper";

export type UploadPurpose = "list" | "work";

export interface PlainCommand {
  do: "hello" | "close_news" | "new_routes" | "end" | "roll" | "show_ways" | "new_groups" | "drop_list" | "read_work" | "drop_work" | "workbook";
}

export interface OpenTab {
  do: "tab";
  tab: Tab;
}

export interface SetLanguage {
  do: "language";
  language: string;
}

export interface StartLesson {
  do: "start";
  ip: string;
  port: number;
}

export interface ChooseActivity {
  do: "activity";
  activity: LessonActivity;
}

export interface SetLength {
  do: "short";
  on: boolean;
}

export interface AboutPupil {
  do: "watch" | "free" | "skip" | "remove" | "bring_back" | "erase";
  pupil: number;
}

export interface JoinPupils {
  do: "merge" | "move";
  pupil: number;
  to: number;
}

export interface SetComputer {
  do: "computer";
  pupil: number;
  on: boolean;
}

export interface AddPupils {
  do: "add";
  names: string[];
}

export interface Rename {
  do: "rename";
  pupil: number;
  name: string;
}

export interface SetPupils {
  do: "set";
  pupils: number[];
  setting: PupilSetting;
  value: string;
}

export interface Upload {
  do: "upload";
  purpose: UploadPurpose;
  name: string;
  size: number;
  offset: number;
  saved: number;
}

export interface ChooseColumn {
  do: "column";
  column: number;
}

export interface ChooseEncoding {
  do: "encoding";
  encoding: string;
}

export interface AssignWork {
  do: "assign";
  name: string;
  pupil: number;
}

export interface Undo {
  do: "undo";
  change: number;
}

export interface ListAnswers {
  do: "answers";
  pupil: number;
  lesson: number;
}

export interface MoveAnswers {
  do: "move_answers";
  pupil: number;
  lesson: number;
  first: number;
  last: number;
  to: number;
}

export interface DrawGroups {
  do: "paper_groups";
  size: number;
}

export interface OwnRoll {
  do: "own_roll";
  dice: string;
  boxes: string;
  route: RouteName;
}

export interface Demonstrate {
  do: "demonstrate";
  question: string;
  step: number;
}

export interface AboutTask {
  do: "see_task" | "give_task" | "remove_task";
  task: string;
}

export interface ShowItem {
  do: "show_item";
  task: string;
  item: number;
}

export interface KeepTask {
  do: "keep_task";
  replaces: string;
  name: string;
  items: string;
  check: boolean;
}

export interface LinkTask {
  do: "link_task";
  address: string;
}

export interface ChoosePaper {
  do: "paper";
  what: string;
  has_key: boolean;
}

export interface ShowMap {
  do: "fact_map";
  pupil: number;
  day: string;
}

export interface AcceptRoutes {
  do: "routes";
  routes: [number, RouteName][];
}

export interface SetHomework {
  do: "homework";
  task: string;
  rounds: number;
  due: string;
}

export interface SendTask {
  do: "set_task";
}

export interface AskForTries {
  do: "tries";
  pupil: number | null;
  start: number;
}

export type TeacherCommand = PlainCommand | OpenTab | SetLanguage | StartLesson | ChooseActivity | SetLength | AboutPupil | JoinPupils | SetComputer | AddPupils | Rename | SetPupils | Upload | ChooseColumn | ChooseEncoding | AssignWork | Undo | ListAnswers | MoveAnswers | DrawGroups | OwnRoll | Demonstrate | AboutTask | ShowItem | KeepTask | LinkTask | ChoosePaper | ShowMap | AcceptRoutes | SetHomework | SendTask | AskForTries;

export interface TeacherRequest {
  view: string;
  id: number;
  revision: number;
  command: TeacherCommand;
}

export type TeacherKey = "list_unread" | "list_save_as" | "list_old_office" | "list_pdf" | "list_rtf" | "list_not_binary" | "list_large" | "list_large_unpacked" | "list_not_text" | "list_markup" | "list_damaged" | "list_archive" | "list_open_quote" | "list_long_row" | "list_many" | "list_sheets" | "list_empty" | "list_only_header" | "needs_openpyxl" | "class_open" | "class_locked" | "class_full" | "class_disk" | "class_unwritable" | "class_foreign" | "class_damaged" | "class_unusable" | "class_replaced" | "class_replaced_kept" | "class_changed" | "class_in_browser" | "game_unreadable" | "lesson_unreadable" | "answers_followed" | "class_newer" | "class_closed" | "not_possible" | "failed" | "name_empty" | "name_long" | "name_odd" | "merge_other_way" | "in_the_lesson" | "name_in_use" | "class_too_large" | "group_full" | "upload_broken" | "not_our_address" | "network_gone" | "port_in_use" | "cannot_listen" | "bad_port" | "cannot_host" | "old_lesson" | "undo_add" | "undo_rename" | "undo_set" | "undo_merge" | "undo_remove" | "undo_bring_back" | "undo_bring_in" | "undo_move" | "undo_drop" | "sheet_shares" | "sheet_counts" | "pupil" | "whole_class" | "first_tries" | "right_at_once" | "to_practise" | "tab_lesson" | "tab_pupils" | "tab_progress" | "tab_paper" | "here_count" | "cancel" | "close" | "activity_wait" | "activity_together" | "activity_groups" | "activity_practice" | "activity_task" | "activity_notebook" | "right_of" | "hub_start_about" | "hub_end_question" | "hub_pupils" | "hub_decides" | "homework" | "homework_what" | "due" | "set_homework" | "rounds" | "homework_is" | "homework_done" | "not_done" | "end_homework" | "end_homework_question" | "bad_homework" | "tasks" | "tasks_about" | "new_task" | "edit_task" | "give_task" | "task_given" | "other_given" | "task_name_in_use" | "task_name" | "task_items" | "task_how" | "task_check" | "keep_task" | "remove_task" | "remove_task_question" | "remove_task_yes" | "task_link" | "link_address" | "make_link" | "link_about" | "bad_address" | "task_size" | "item_unclear" | "item_large" | "item_no_answer" | "item_untrue" | "item_unsolvable" | "item_position" | "not_on_route" | "three_dice" | "not_started" | "not_handed_in" | "answered" | "grid_about" | "grid_show" | "show_item" | "demonstrate" | "show" | "next_step" | "own_roll" | "own_dice" | "own_boxes" | "paper_what" | "paper_sheets" | "paper_missed" | "paper_key" | "start_title" | "start_about" | "start_lesson" | "add_class_first" | "end_lesson" | "end_question" | "end_yes" | "use_network" | "change_groups" | "groups_done" | "show_large" | "own_window" | "network" | "for_new_games" | "missed_most" | "part_of" | "who_joins" | "on_network" | "all_networks" | "on_computer" | "on_computer_about" | "network_about" | "no_network" | "port" | "scan" | "qr_code" | "or_open" | "local_only" | "done_count" | "roll_first" | "show_ways" | "used_some" | "used_none" | "chose" | "away" | "absent" | "missed" | "idle" | "with" | "board_of" | "skip" | "free" | "no_board" | "groups_about" | "no_groups" | "new_groups" | "new_groups_question" | "new_groups_yes" | "move" | "move_name" | "own_group" | "with_computer" | "back_to_mine" | "no_lesson" | "everyone" | "mixed" | "route_waits" | "route_now" | "route_now_question" | "route_now_yes" | "add_list" | "to_lesson" | "new_name" | "add" | "removed" | "removed_about" | "merged_into" | "bring_back" | "erase" | "erase_question" | "erase_yes" | "which_column" | "class_list" | "class_list_about" | "paste" | "read_list" | "upload_list" | "check_names" | "check_names_about" | "name_number" | "row_title" | "row_set_off" | "row_heading" | "row_above_header" | "row_note" | "row_label" | "row_adult" | "row_leaver" | "row_repeat" | "row_hidden" | "row_struck" | "row_no_name" | "row_not_a_name" | "row_private" | "row_garbled" | "row_long" | "row_extra_cells" | "row_running_text" | "row_known" | "row_maybe_known" | "row_namesake" | "row_number" | "rows_left_out" | "tick_name" | "tick_all" | "names_column" | "encoding" | "letters_guessed" | "letters_western" | "letters_central" | "letters_baltic" | "letters_turkish" | "letters_cyrillic" | "letters_arabic" | "letters_unicode" | "letters_other" | "add_count" | "climber_of" | "change_climber" | "merge" | "remove" | "name_of" | "same_as" | "trend_rising" | "trend_steady" | "trend_falling" | "trend_struggling" | "facts_known" | "facts_by_heart" | "fact_map" | "week_point" | "right_last" | "map_day" | "map_of_many" | "small_groups" | "proposals" | "propose_up" | "propose_down" | "accept" | "accept_for" | "accept_all" | "to_be_placed" | "not_placed" | "paper_home" | "progress_about" | "no_progress" | "bring_in" | "files_left" | "reading_files" | "storing_tries" | "move_answers" | "first_answer" | "last_answer" | "they_belong_to" | "nobody" | "move_count" | "drop_count" | "download_excel" | "facts_about" | "more_facts" | "no_facts" | "no_tries" | "brought_in" | "counted_once" | "skipped" | "unmatched" | "leave_rest" | "who_is" | "tries" | "a_new_pupil" | "assign" | "sheets_about" | "print" | "groups" | "group_size" | "size" | "assign_all" | "hide_ways" | "of_tries" | "list_many_rows";

export type ActivityName = "wait" | "together" | "groups" | "practice" | "task" | "notebook" | "homework";

export type Trend = "rising" | "steady" | "falling" | "struggling";

export interface PupilRow {
  id: number;
  name: string;
  climber: Climber;
  route: RouteName;
  language: string;
  hints: HintLevel;
  sound: Sound;
  login: string;
  is_placed: boolean;
}

export interface Tile {
  pupil: number;
  presence: "here" | "away" | "absent";
  step: number;
  steps: number;
  missed: string | null;
  misses: number;
  is_idle: boolean;
  is_stuck: boolean;
  is_done: boolean;
  has_turn: boolean;
  partners: string[];
}

export interface GroupView {
  pupils: number[];
  has_computer: boolean;
}

export interface RollView {
  number: number;
  dice: number[];
  route: RouteName | null;
  sheet: SheetView | null;
  goal: Note | null;
  done: number;
  playing: number;
  ways: [Line, number][] | null;
  partly: number;
  passed: number;
}

export interface JoinView {
  address: string;
  link: string;
  code: string;
  qr_size: number;
  qr_path: string;
  is_local: boolean;
}

export interface LessonView {
  activity: ActivityName;
  is_short: boolean;
  join: JoinView | null;
  here: number[];
  tries: [number, number];
  roll: RollView;
  demonstration: Demonstration | null;
}

export interface WatchedBoard {
  state: State;
  personal: Personal;
}

export interface LiveView {
  tiles: Tile[];
  groups: GroupView[];
  missed: [string, number, number][];
  watched: number;
  board: WatchedBoard | null;
}

export interface GridRow {
  pupil: number;
  cells: string[];
  score: [number, number];
}

export interface TaskView {
  id: string;
  name: string;
  check: boolean;
  items: string[];
  is_given: boolean;
  link: string | null;
  rows: GridRow[];
  totals: [number, number][];
}

export interface TasksView {
  all: [string, string][];
  seen: TaskView | null;
  given: string;
}

export interface HomeworkView {
  task: string;
  name: string;
  rounds: number;
  due: string;
  done: [number, number][];
}

export interface HubView {
  homework: HomeworkView | null;
}

export interface NetworkView {
  ip: string;
  port: number;
  has_fixed_port: boolean;
  networks: [string, string][];
}

export interface ListRow {
  id: number;
  line: number;
  name: string;
  note: TeacherKey | null;
}

export interface ListView {
  number: number;
  names: ListRow[];
  left_out: [TeacherKey, ListRow[]][];
  column: number;
  columns: [number, string][];
  encoding: string;
  encodings: [string, TeacherKey][];
  is_guessed: boolean;
}

export interface RemovedPupil {
  id: number;
  name: string;
  merged_into: string | null;
}

export interface SettingChoices {
  route: RouteName[];
  hints: HintLevel[];
  sound: Sound[];
  climber: Climber[];
}

export interface RouteProposal {
  pupil: number;
  route: RouteName;
  is_up: boolean;
  right: number;
  tried: number;
}

export interface PupilsView {
  proposals: RouteProposal[];
  removed: RemovedPupil[];
  class_list: ListView | null;
}

export interface Chart {
  pupil: number;
  scores: [number, number][];
  known: ([number, number] | null)[];
  trend: Trend | null;
  facts: [string, number][];
}

export interface MapView {
  pupil: number;
  day: string;
  tables: FactTable[];
  why: string[];
}

export interface ProgressView {
  weeks: string[];
  charts: Chart[];
  shown: MapView;
  groups: [number[], string][];
}

export interface AnswerRow {
  number: number;
  time: number;
  text: string;
  is_right: boolean;
}

export interface AnswersView {
  pupil: number;
  lessons: [number, number][];
  lesson: number;
  answers: AnswerRow[];
}

export interface Change {
  id: number;
  kind: TeacherKey;
}

export interface Unmatched {
  name: string;
  tries: number;
  likely: number;
}

export interface WorkView {
  files: number;
  read: number;
  is_done: boolean;
  tries: number;
  pupils: number;
  skipped: string[];
  unmatched: Unmatched[];
}

export interface PaperView {
  what: string;
  has_key: boolean;
  tasks: [string, string][];
  size: number;
  groups: string[][];
  preview: string;
  page: string;
}

export interface Download {
  name: string;
  base64: string;
}

export interface TeacherState {
  name: string;
  language: string;
  tab: Tab;
  is_closed: boolean;
  reply: Reply | null;
  download: Download | null;
  notices: string[];
  news: [string, number][];
  undo: Record<string, Change>;
  off_route: number[];
  pupils: PupilRow[];
  choices: SettingChoices;
  lesson: LessonView | null;
  network: NetworkView | null;
  hub: HubView | null;
  live: LiveView | null;
  tasks: TasksView | null;
  pupils_tab: PupilsView | null;
  progress: ProgressView | null;
  answers: AnswersView | null;
  work: WorkView | null;
  paper: PaperView | null;
}

export type SiteKey = "tagline" | "game" | "game_about" | "practice" | "practice_about" | "teachers" | "make_link" | "seed" | "locked" | "your_link" | "lesson" | "lesson_about" | "notebooks" | "home" | "loading" | "slow" | "failed" | "needs_script" | "old_browser" | "full" | "open_again" | "bad_choice" | "bad_number" | "misspelt" | "unknown_word" | "other_page" | "bad_questions" | "bad_task" | "has_own_questions" | "title_game" | "title_practice" | "offline" | "still_offline" | "no_token" | "bad_seed" | "local_only" | "qr_code" | "opens" | "copy" | "copied" | "not_found" | "type_code" | "wrong_code" | "join" | "busy" | "not_teacher" | "teacher_offline" | "ended" | "new_code" | "moved" | "someone_else" | "paused" | "joining" | "unreachable" | "link_ended" | "no_class" | "which_class" | "hub_trouble" | "class_trouble" | "hub_offline";
