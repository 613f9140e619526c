"""The rules that both editions share: the piles, the order of turns, banking and winning."""

from odds.kernels.compiled import Ints, helper, inlined, lean_kernel, template
from odds.kernels.machine import bit_count, copy_start, dot, lowest_bit, move_all
from odds.kernels.records import Records
from odds.table.referee import codes
from odds.table.referee.codes import ACTIVE, KINDS, LEFT, NONE, Apply, Game, GameState, Seat


@inlined
def log_event(game: Game, kind: int, seat: int, card: int, other: int) -> None:
    if game.logs_events and game.event_count < codes.MOST_EVENTS:
        event = game.events[game.event_count]
        event.round, event.seat, event.kind = game.rounds + 1, seat, kind
        event.card, event.other = card, other
        game.event_count += 1


@inlined
def copy_game(target: Game, source: Game) -> None:
    copy_start(target, source, codes.SEATS_OFFSET + source.players * codes.SEAT_SIZE)


@inlined
def first_from(seats: int, start: int) -> int:
    """The first of `seats` that is met going round the table from `start`."""
    later = seats & (-1 << start)
    return lowest_bit(later if later else seats)


@inlined
def copies_left(game: Game, card: int) -> int:
    """Among the cards from which the next one comes: the discards, if the pile is empty."""
    pile = game.pile if game.pile_size else game.discards
    return int(pile[card] + 0)


@inlined
def cards_left(game: Game) -> int:
    """How many those cards are. The discards are reshuffled once in a round at most (R8)."""
    return int(game.pile_size if game.pile_size or game.reshuffled else dot((game.discards,)))


@helper
def shuffle(game: Game, kind: int) -> None:
    log_event(game, kind, game.seat, NONE, NONE)
    _take_back_discards(game)


@inlined
def _take_back_discards(game: Game) -> None:
    move_all(game.discards, game.pile)
    game.pile_size = dot((game.pile,))


@inlined
def take_from_pile(game: Game, card: int) -> None:
    """The awaited seat draws: a card that it owes, or else its turn."""
    if not game.pile_size:
        game.reshuffled = True
        shuffle(game, codes.RESHUFFLES)
    game.pile[card] -= 1
    game.pile_size -= 1
    if game.owed:
        game.owed -= 1
    else:
        game.turn = game.seat + 1
        game.undealt &= ~(1 << game.seat)
    log_event(game, codes.DRAWS, game.seat, card, NONE)


@inlined
def stay(game: Game) -> None:
    game.turn = game.seat + 1
    retire(game, game.seat, codes.STAYED, codes.STAYS, NONE)


@inlined
def retire(game: Game, seat: int, status: int, kind: int, card: int) -> None:
    """The seat has no more turns in this round."""
    game.seats[seat].status = status
    game.active &= ~(1 << seat)
    if status == codes.BUSTED:
        game.seats[seat].hand[card] += 1
        game.seats[seat].score = 0
    elif status == codes.FLIPPED_7:
        game.flipped_7 = 1 << seat
    log_event(game, kind, seat, card, NONE)


@inlined
def await_draw(game: Game, seat: int, may_stay: bool) -> None:
    """With no card to draw, the round ends unasked (R8)."""
    game.seat = seat
    game.awaits = codes.CHOICE if may_stay else codes.CARD
    if not cards_left(game):
        game.awaits = codes.BANKING


@inlined
def has_several(seats: int) -> bool:
    return seats & (seats - 1) != 0


@inlined
def await_target(game: Game, awaits: int, seat: int, card: int, targets: int) -> None:
    game.awaits, game.seat, game.card, game.targets = awaits, seat, card, targets


@helper
def add_waiting(game: Game, place: int, card: int) -> None:
    """The card that was just drawn lies face up until it has been played."""
    game.face_up[card] += 1
    for later in range(game.waiting_count, place, -1):
        game.waiting[later] = game.waiting[later - 1]
    game.waiting_count += 1
    waiting = game.waiting[place]
    waiting.card, waiting.drawer, waiting.target = card, game.seat, NONE


@helper
def end_waiting(game: Game, place: int, is_discarded: bool) -> None:
    card = game.waiting[place].card
    if is_discarded and game.face_up[card]:  # A table may leave a played card unlisted.
        game.face_up[card] -= 1
        game.discards[card] += 1
    game.waiting_count -= 1
    for later in range(place, game.waiting_count):
        game.waiting[later] = game.waiting[later + 1]


@inlined
def empty_hand(me: Seat) -> None:
    for card in range(KINDS):
        me.hand[card] = 0
    me.card_bits = me.numbers = me.number_sum = me.bonus = me.score = 0


@helper
def bank(game: Game) -> None:
    """Score the round, clear the table and pass the deal on."""
    for seat in range(game.players):
        me = game.seats[seat]
        if me.status != LEFT:
            log_event(game, codes.BANKS, seat, NONE, me.score)
            me.total += me.score
            me.status = ACTIVE
            move_all(me.hand, game.discards)
            empty_hand(me)
    move_all(game.face_up, game.discards)
    if game.shuffles_each_round:
        _take_back_discards(game)
    game.rounds += 1
    game.dealer = first_from(game.present, game.dealer + 1)
    game.turn = game.dealer + 1
    game.active = game.undealt = game.present
    game.flipped_7 = game.owed = game.set_aside = game.first_pick = game.waiting_count = 0
    game.reshuffled, game.left_for_playoff = False, 0
    open_round(game)


@inlined
def open_round(game: Game) -> None:
    """The game is over if one seat leads alone, at or past the target. `ties` settles a tie."""
    best, leaders = game.target, 0
    for seat in range(game.players):
        total = game.seats[seat].total
        if total >= best and (game.present >> seat) & 1:
            best, leaders = total, (1 << seat) | (leaders if total == best else 0)
    if leaders and (game.ties == codes.SHARED or not has_several(leaders)):
        game.awaits, game.seat, game.winners = codes.NOTHING, lowest_bit(leaders), leaders
        return
    if leaders and game.ties == codes.TIED_PLAY_ON:
        game.left_for_playoff = game.present & ~leaders
        _set_statuses(game, game.left_for_playoff, LEFT)
    game.awaits, game.seat = codes.CARD, first_from(game.present, game.turn)


@helper
def _set_statuses(game: Game, seats: int, status: int) -> None:
    for seat in range(game.players):
        if (seats >> seat) & 1:
            game.seats[seat].status = status
    recount(game)


@inlined
def share_of_win(game: Game, seat: int) -> float:
    """In a game that is over."""
    return float(((game.winners >> seat) & 1) / bit_count(game.winners))


@helper
def recount(game: Game) -> None:
    """Work out the masks and the pile's size from the places of the cards and the statuses."""
    game.pile_size = dot((game.pile,))
    game.present = game.active = game.flipped_7 = 0
    for seat in range(game.players):
        status = game.seats[seat].status
        game.present |= (status != LEFT) << seat
        game.active |= (status == ACTIVE) << seat
        game.flipped_7 |= (status == codes.FLIPPED_7) << seat


@helper
def is_legal(game: Game, move: int) -> bool:
    if game.awaits in (codes.CARD, codes.CHOICE):
        if move < KINDS:
            return copies_left(game, move) > 0
        return move == codes.SHUFFLE or (move == codes.STAY and game.awaits == codes.CHOICE)
    if game.awaits == codes.TARGET and codes.FIRST_AIM <= move < codes.FIRST_PICK:
        return bool((game.targets >> (move - codes.FIRST_AIM)) & 1)
    if game.awaits == codes.PICK and move >= codes.FIRST_PICK:
        seat, card = codes.picked(move)
        return bool((game.targets >> seat) & 1 and game.seats[seat].hand[card])
    return False


@lean_kernel
def list_legal(state: GameState, moves: Ints) -> int:
    """Put the legal moves at the start of `moves`, and count them."""
    count = 0
    for move in range(codes.FIRST_PICK + state[0].players * KINDS):
        if is_legal(state[0], move):
            moves[count], count = move, count + 1
    return count


@lean_kernel
def close_round(state: GameState, is_banked: bool) -> None:
    """After a correction: bank the round, or else look again at the totals before the deal."""
    game = state[0]
    game.event_count = 0
    if is_banked:
        bank(game)
    else:
        _set_statuses(game, game.left_for_playoff, ACTIVE)
        game.left_for_playoff = 0
        open_round(game)


@template
def follow_with(apply: Apply, game: Game, moves: Ints, events: Records) -> tuple[int, int]:
    """Apply moves until one is illegal or `events` is full. Counts the moves and the events."""
    followed = logged = 0
    while followed < len(moves) and logged + codes.MOST_EVENTS <= len(events):
        if not is_legal(game, moves[followed]):
            break
        game.event_count = 0
        apply(game, moves[followed])
        if game.awaits == codes.BANKING:
            bank(game)
        for event in range(game.event_count):
            events[logged + event] = game.events[event]
        followed, logged = followed + 1, logged + game.event_count
    return followed, logged
