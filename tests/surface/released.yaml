Batch: [needs requests, requests array, requests.* BatchItem]
BatchAnswer: [always responses, responses array, responses.* BatchResponse]
BatchItem: [body object, 'body={}', needs path, path string]
BatchResponse: [always body, always status, body object, body string, status integer]
Cards: [.elements, .get, .items, .keys, .size, .values]
Distribution: [.at_least, .get, .items, .keys, .mean, .of_sample, .of_weights, .values]
Estimate: [.high, .low, .of_chance, .of_mean, .value]
Fault: [always detail, always field, detail string, field string]
Flip7Card: [aliases array, aliases.* string, always aliases, always copies, always effect, always id,
  always kind, always name, copies integer, effect string, id string, kind can be action, kind can be
    modifier, kind can be number, kind string, name string]
Flip7Cards: [always cards, always method, cards array, cards.* Flip7Card, method Method]
Flip7Challenge: [advice can be hit, advice can be stay, advice string, always advice, always bust_next_card,
  always hit, always method, always position, always score, always stay, always win, bust_next_card Probability,
  hit Probability, hit null, method Method, position Flip7ChallengePosition, score integer, stay Probability,
  stay null, win Probability]
Flip7ChallengePosition: [always deck_count, always discards, always forced_draws, always freeze_pending,
  always hand, always round, always rounds, always table, always target, always total, deck_count integer,
  discards array, discards.* string, draw_pile object, draw_pile.* integer, forced_draws integer, freeze_pending
    boolean, hand array, hand.* string, round integer, rounds integer, table array, table.* string, target
    integer, total integer]
Flip7ChallengeRequest: [deck_count integer, deck_count=1, discards array, discards object, discards string,
  discards.* integer, discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile string,
  draw_pile.* integer, draw_pile.* string, exact boolean, exact=False, forced_draws integer, forced_draws=0,
  freeze_pending boolean, freeze_pending=False, hand array, hand object, hand string, hand.* integer,
  hand.* string, 'hand=[]', include array, include.* can be fractions, include.* string, 'include=[]',
  round integer, round=1, rounds integer, rounds=5, table array, table object, table string, table.* integer,
  table.* string, 'table=[]', target integer, target=200, total integer, total=0]
Flip7Formula: [always latex, always substituted, always substituted_latex, always text, always value,
  latex string, substituted string, substituted_latex string, text string, value Probability]
Flip7Formulas: [always break_even, always bust_within, always k, always method, always one_card_gain,
  always position, always symbols, break_even Flip7Formula, break_even null, bust_within Flip7Formula,
  k integer, method Method, one_card_gain Flip7Formula, position Flip7Position, symbols array, symbols.*
    Flip7Symbol]
Flip7FormulasRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  deck_count integer, deck_count=1, discards array, discards object, discards string, discards.* integer,
  discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile string, draw_pile.* integer,
  draw_pile.* string, forced_draws integer, forced_draws=0, freeze_pending boolean, freeze_pending=False,
  hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]', k integer, k=3, objective
    can be expected_score, objective object, objective string, objective.from integer, objective.from=0,
  objective.reach integer, objective.utility array, objective.utility.* number, objective=expected_score,
  table array, table object, table string, table.* integer, table.* string, 'table=[]']
Flip7Game: [advice can be hit, advice can be stay, advice null, advice string, always advice, always hit,
  always method, always players, always position, always stay, always targets, hit Probability, hit null,
  method Method, players array, players.* Flip7Standing, position Flip7Table, stay Probability, stay null,
  targets array, targets.* Flip7Target]
Flip7GameRequest: [action_card integer, action_card string, dealer integer, deck_count integer, deck_count=1,
  discards array, discards object, discards string, discards.* integer, discards.* string, 'discards=[]',
  draw_pile array, draw_pile object, draw_pile string, draw_pile.* integer, draw_pile.* string, exact
    boolean, exact=False, include array, include.* can be fractions, include.* string, 'include=[]', me
    can be all, me integer, me string, me=0, needs players, players array, players.* Flip7PlayerRequest,
  table array, table object, table string, table.* integer, table.* string, 'table=[]', target integer,
  target=200, turn integer]
Flip7LoggedDecision: [actions can be give_away, actions can be self, actions string, actions=give_away,
  decision can be hit, decision can be stay, decision string, deck_count integer, deck_count=1, discards
    array, discards object, discards string, discards.* integer, discards.* string, 'discards=[]', draw_pile
    array, draw_pile object, draw_pile string, draw_pile.* integer, draw_pile.* string, forced_draws integer,
  forced_draws=0, freeze_pending boolean, freeze_pending=False, hand array, hand object, hand string,
  hand.* integer, hand.* string, needs decision, needs hand, objective can be expected_score, objective
    object, objective string, objective.from integer, objective.from=0, objective.reach integer, objective.utility
    array, objective.utility.* number, objective=expected_score, seen array, seen object, seen string,
  seen.* integer, seen.* string, 'seen=[]', table array, table object, table string, table.* integer,
  table.* string, 'table=[]']
Flip7Misfit: [always deviations, always expected, always high, always low, always observed, deviations
    number, expected number, high integer, low integer, observed integer]
Flip7NextCard: [always busts, always card, always probability, always value, busts boolean, card string,
  probability Probability, value Probability]
Flip7Odds: [advice can be hit, advice can be stay, advice string, always advice, always best, always bust_in_three,
  always bust_next_card, always hit, always method, always position, always score, always stay, best Probability,
  bust_in_three Probability, bust_next_card Probability, hit Probability, hit null, method Method, next_card
    array, next_card.* Flip7NextCard, outcomes Flip7Outcomes, position Flip7Position, score integer, stay
    Probability, stay null]
Flip7OddsRequest: [actions can be give_away, actions can be self, actions string, actions=give_away, deck_count
    integer, deck_count=1, discards array, discards object, discards string, discards.* integer, discards.*
    string, 'discards=[]', draw_pile array, draw_pile object, draw_pile string, draw_pile.* integer, draw_pile.*
    string, exact boolean, exact=False, forced_draws integer, forced_draws=0, freeze_pending boolean,
  freeze_pending=False, hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]',
  include array, include.* can be fractions, include.* can be next_card, include.* can be outcomes, include.*
    string, 'include=[]', objective can be expected_score, objective object, objective string, objective.from
    integer, objective.from=0, objective.reach integer, objective.utility array, objective.utility.* number,
  objective=expected_score, table array, table object, table string, table.* integer, table.* string,
  'table=[]']
Flip7Outcomes: [always bust, always distribution, always expected_score, always flip7, bust Probability,
  distribution array, distribution.* object, distribution.*.probability Probability, distribution.*.score
    integer, expected_score Probability, flip7 Probability]
Flip7Player: [always forced_draws, always freeze_pending, always hand, always status, always total, forced_draws
    integer, freeze_pending boolean, hand array, hand.* string, id integer, id string, score integer,
  status can be active, status can be busted, status can be flip7, status can be frozen, status can be
    stayed, status string, total integer]
Flip7PlayerRequest: [forced_draws integer, forced_draws=0, freeze_pending boolean, freeze_pending=False,
  hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]', id integer, id string,
  score integer, status can be active, status can be busted, status can be flip7, status can be frozen,
  status can be stayed, status string, status=active, total integer, total=0]
Flip7Position: [actions can be give_away, actions can be self, actions string, always actions, always
    deck_count, always discards, always forced_draws, always freeze_pending, always hand, always objective,
  always table, deck_count integer, discards array, discards.* string, draw_pile object, draw_pile.* integer,
  forced_draws integer, freeze_pending boolean, hand array, hand.* string, objective can be expected_score,
  objective object, objective string, objective.from integer, objective.from=0, objective.reach integer,
  objective.utility array, objective.utility.* number, table array, table.* string]
Flip7Review: [always decisions, always method, always mistakes, always total_cost, always warnings, decisions
    array, decisions.* Flip7ReviewedDecision, method Method, mistakes integer, total_cost Probability,
  warnings array, warnings.* string]
Flip7ReviewRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  decisions array, decisions string, decisions.* Flip7LoggedDecision, deck_count integer, deck_count=1,
  include array, include.* can be fractions, include.* string, 'include=[]', needs decisions, objective
    can be expected_score, objective object, objective string, objective.from integer, objective.from=0,
  objective.reach integer, objective.utility array, objective.utility.* number, objective=expected_score]
Flip7ReviewedDecision: [advice can be hit, advice can be stay, advice string, always advice, always cost,
  always decision, always hand, always hit, always position, always stay, cost Probability, decision can
    be hit, decision can be stay, decision string, hand array, hand.* string, hit Probability, hit null,
  line integer, position Flip7Position, stay Probability, stay null]
Flip7SampleCheck: [always bins, always expected_score, always fits, always impossible, always mean, always
    method, always most_off, always p_value, always position, always significance, always size, always
    warnings, bins integer, expected_score Probability, fits boolean, impossible array, impossible.* integer,
  mean Probability, method Method, most_off array, most_off.* Flip7Misfit, p_value number, position Flip7Position,
  significance number, size integer, warnings array, warnings.* string]
Flip7SampleRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  deck_count integer, deck_count=1, discards array, discards object, discards string, discards.* integer,
  discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile string, draw_pile.* integer,
  draw_pile.* string, forced_draws integer, forced_draws=0, freeze_pending boolean, freeze_pending=False,
  hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]', needs scores, needs
    strategy, objective can be expected_score, objective object, objective string, objective.from integer,
  objective.from=0, objective.reach integer, objective.utility array, objective.utility.* number, objective=expected_score,
  scores array, scores object, scores.* integer, significance number, significance=0.01, strategy can
    be optimal, strategy object, strategy string, strategy.bitmap string, strategy.otherwise can be hit,
  strategy.otherwise can be stay, strategy.otherwise string, strategy.rules array, strategy.rules.* object,
  strategy.rules.*.if object, strategy.rules.*.if.bonus object, strategy.rules.*.if.bonus.max number,
  strategy.rules.*.if.bonus.min number, strategy.rules.*.if.bust_next_card object, strategy.rules.*.if.bust_next_card.max
    number, strategy.rules.*.if.bust_next_card.min number, strategy.rules.*.if.holds array, strategy.rules.*.if.holds
    string, strategy.rules.*.if.holds.* integer, strategy.rules.*.if.holds.* string, strategy.rules.*.if.number_sum
    object, strategy.rules.*.if.number_sum.max number, strategy.rules.*.if.number_sum.min number, strategy.rules.*.if.numbers
    object, strategy.rules.*.if.numbers.max number, strategy.rules.*.if.numbers.min number, strategy.rules.*.if.one_card_gain
    object, strategy.rules.*.if.one_card_gain.max number, strategy.rules.*.if.one_card_gain.min number,
  strategy.rules.*.if.points object, strategy.rules.*.if.points.max number, strategy.rules.*.if.points.min
    number, strategy.rules.*.if.second_chance boolean, strategy.rules.*.if.x2 boolean, strategy.rules.*.then
    can be hit, strategy.rules.*.then can be stay, strategy.rules.*.then string, strategy.stay_at number,
  table array, table object, table string, table.* integer, table.* string, 'table=[]']
Flip7Standing: [advice can be hit, advice can be stay, advice null, advice string, always advice, always
    bust_in_three, always bust_next_card, always hit, always score, always seat, always status, always
    stay, always win, bust_in_three Probability, bust_in_three null, bust_next_card Probability, bust_next_card
    null, hit Probability, hit null, id integer, id string, score integer, seat integer, status can be
    active, status can be busted, status can be flip7, status can be frozen, status can be stayed, status
    string, stay Probability, stay null, win Probability]
Flip7Symbol: [always meaning, always name, always value, meaning string, name string, value number]
Flip7Table: [action_card string, always deck_count, always discards, always me, always players, always
    table, always target, dealer integer, deck_count integer, discards array, discards.* string, draw_pile
    object, draw_pile.* integer, me can be all, me integer, me string, players array, players.* Flip7Player,
  table array, table.* string, target integer, turn integer]
Flip7Target: [always gain, always seat, always win, gain Probability, id integer, id string, seat integer,
  win Probability]
Flip7Thresholds: [always best_bust_chance, always best_stay_at, always break_even, always bust_chance,
  always chart, always method, always optimal, always position, always stay_at, best_bust_chance StoppingThreshold,
  best_stay_at StoppingThreshold, break_even StoppingBreakEven, break_even null, bust_chance array, bust_chance.*
    StoppingThreshold, by_numbers StoppingThresholdTable, by_numbers_and_second_chance StoppingThresholdTable,
  by_second_chance StoppingThresholdTable, chart array, chart.* StoppingChartRow, method Method, optimal
    Probability, position Flip7Position, stay_at array, stay_at.* StoppingThreshold]
Flip7ThresholdsRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  chart boolean, chart=True, deck_count integer, deck_count=1, discards array, discards object, discards
    string, discards.* integer, discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile
    string, draw_pile.* integer, draw_pile.* string, exact boolean, exact=False, forced_draws integer,
  forced_draws=0, freeze_pending boolean, freeze_pending=False, hand array, hand object, hand string,
  hand.* integer, hand.* string, 'hand=[]', include array, include.* can be fractions, include.* string,
  'include=[]', objective can be expected_score, objective object, objective string, objective.from integer,
  objective.from=0, objective.reach integer, objective.utility array, objective.utility.* number, objective=expected_score,
  table array, table object, table string, table.* integer, table.* string, 'table=[]']
Flip7Verification: [always bust, always distribution, always expected_score, always flip7, always loss,
  always method, always mistakes, always optimal, always other_mistakes_loss, always position, always
    value, always warnings, bust Probability, distribution array, distribution.* object, distribution.*.probability
    Probability, distribution.*.score integer, expected_score Probability, flip7 Probability, loss Probability,
  method Method, mistakes array, mistakes.* StoppingMistake, optimal Probability, other_mistakes_loss
    Probability, position Flip7Position, value Probability, warnings array, warnings.* string]
Flip7VerifyRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  deck_count integer, deck_count=1, discards array, discards object, discards string, discards.* integer,
  discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile string, draw_pile.* integer,
  draw_pile.* string, exact boolean, exact=False, forced_draws integer, forced_draws=0, freeze_pending
    boolean, freeze_pending=False, hand array, hand object, hand string, hand.* integer, hand.* string,
  'hand=[]', include array, include.* can be fractions, include.* string, 'include=[]', most_mistakes
    integer, most_mistakes=10, needs strategy, objective can be expected_score, objective object, objective
    string, objective.from integer, objective.from=0, objective.reach integer, objective.utility array,
  objective.utility.* number, objective=expected_score, strategy can be optimal, strategy object, strategy
    string, strategy.bitmap string, strategy.otherwise can be hit, strategy.otherwise can be stay, strategy.otherwise
    string, strategy.rules array, strategy.rules.* object, strategy.rules.*.if object, strategy.rules.*.if.bonus
    object, strategy.rules.*.if.bonus.max number, strategy.rules.*.if.bonus.min number, strategy.rules.*.if.bust_next_card
    object, strategy.rules.*.if.bust_next_card.max number, strategy.rules.*.if.bust_next_card.min number,
  strategy.rules.*.if.holds array, strategy.rules.*.if.holds string, strategy.rules.*.if.holds.* integer,
  strategy.rules.*.if.holds.* string, strategy.rules.*.if.number_sum object, strategy.rules.*.if.number_sum.max
    number, strategy.rules.*.if.number_sum.min number, strategy.rules.*.if.numbers object, strategy.rules.*.if.numbers.max
    number, strategy.rules.*.if.numbers.min number, strategy.rules.*.if.one_card_gain object, strategy.rules.*.if.one_card_gain.max
    number, strategy.rules.*.if.one_card_gain.min number, strategy.rules.*.if.points object, strategy.rules.*.if.points.max
    number, strategy.rules.*.if.points.min number, strategy.rules.*.if.second_chance boolean, strategy.rules.*.if.x2
    boolean, strategy.rules.*.then can be hit, strategy.rules.*.then can be stay, strategy.rules.*.then
    string, strategy.stay_at number, table array, table object, table string, table.* integer, table.*
    string, 'table=[]']
FliptoonsCard: [aliases array, aliases.* string, always aliases, always copies, always dismiss_cost, always
    effect, always fame, always id, always name, always rank, always season, always traits, copies integer,
  dismiss_cost integer, dismiss_cost null, effect string, fame integer, id string, name string, rank integer,
  season integer, traits array, traits.* can be big_button, traits.* can be fish, traits.* can be starter,
  traits.* can be undismissable, traits.* can be unflippable, traits.* can be unreturnable, traits.* string]
FliptoonsCardGain: [always card, always dismiss_gain, always hire_gain, card string, dismiss_gain Probability,
  dismiss_gain null, hire_gain Probability, hire_gain null]
FliptoonsCardWorth: [always card, always copies, always worth, card string, copies integer, worth Probability]
FliptoonsCards: [always cards, always method, cards array, cards.* FliptoonsCard, method Method]
FliptoonsContext: [always critics_choice, always solo, button_face_down boolean, critics_choice boolean,
  dismissed object, dismissed.* integer, market object, market.* integer, opponents array, opponents.*
    object, opponents.*.* integer, player_count integer, seasons array, seasons.* integer, seen object,
  seen.* integer, solo boolean, toon_deck object, toon_deck.* integer]
FliptoonsContextRequest: [button_face_down boolean, critics_choice boolean, critics_choice=False, dismissed
    array, dismissed object, dismissed string, dismissed.* integer, dismissed.* string, market array,
  market object, market string, market.* integer, market.* string, opponents array, opponents.* array,
  opponents.* object, opponents.* string, opponents.*.* integer, opponents.*.* string, player_count integer,
  seasons array, seasons.* integer, seen array, seen object, seen string, seen.* integer, seen.* string,
  solo boolean, solo=False, toon_deck array, toon_deck object, toon_deck string, toon_deck.* integer,
  toon_deck.* string]
FliptoonsDeckSize: [always deck, always dismiss, always proven, always size, always value, deck object,
  deck.* integer, dismiss object, dismiss.* integer, proven boolean, size integer, value Probability]
FliptoonsExtra: [always fame, always reason, fame integer, reason string]
FliptoonsFinalFlip: [always method, always players, always position, method Method, players array, players.*
    FliptoonsSeat, position FliptoonsFinalTable]
FliptoonsFinalFlipRequest: [context FliptoonsContextRequest, 'context={}', critics_choice integer, critics_choice
    null, exact boolean, exact=False, needs players, players array, players.* FliptoonsFinalistRequest]
FliptoonsFinalTable: [always context, always critics_choice, always players, context FliptoonsContext,
  critics_choice integer, critics_choice null, players array, players.* FliptoonsFinalist]
FliptoonsFinalist: [always deck, button_face_down boolean, deck object, deck.* integer, dismissed object,
  dismissed.* integer]
FliptoonsFinalistRequest: [button_face_down boolean, deck array, deck object, deck string, deck.* integer,
  deck.* string, dismissed array, dismissed object, dismissed string, dismissed.* integer, dismissed.*
    string, needs deck]
FliptoonsMarket: [always method, always position, always turns, method Method, position FliptoonsMarketPosition,
  turns array, turns.* FliptoonsTurn]
FliptoonsMarketPosition: [actions_left integer, always actions_left, always context, always deck, always
    fame, always free_dismiss, always market, always objective, always other_dismissed, always pending,
  always smallest_deck, context FliptoonsContext, deck object, deck.* integer, face_up object, face_up.*
    integer, fame integer, free_dismiss object, free_dismiss.* integer, grid array, grid.* object, grid.*.cards
    array, grid.*.cards.* object, grid.*.cards.* string, grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True,
  grid.*.cards.*.gained boolean, grid.*.cards.*.id null, grid.*.cards.*.id string, grid.*.column integer,
  grid.*.row integer, market array, market.* null, market.* string, next_context FliptoonsContext, objective
    can be mean, objective object, objective string, objective.reach integer, objective.win object, objective.win.critics_choice
    integer, objective.win.critics_choice null, objective.win.opponents array, objective.win.opponents.*
    FliptoonsFinalist, other_dismissed object, other_dismissed.* integer, pending array, pending.* string,
  smallest_deck integer]
FliptoonsMarketRequest: [actions_left integer, actions_left=2, context FliptoonsContextRequest, 'context={}',
  deck array, deck object, deck string, deck.* integer, deck.* string, exact boolean, exact=False, face_up
    array, face_up object, face_up string, face_up.* integer, face_up.* string, fame integer, free_dismiss
    array, free_dismiss object, free_dismiss string, free_dismiss.* integer, free_dismiss.* string, 'free_dismiss=[]',
  grid array, grid string, grid.* object, grid.*.cards array, grid.*.cards.* object, grid.*.cards.* string,
  grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True, grid.*.cards.*.gained boolean, grid.*.cards.*.id
    null, grid.*.cards.*.id string, grid.*.column integer, grid.*.row integer, market array, market string,
  market.* null, market.* string, needs deck, needs fame, needs market, next_context FliptoonsContextRequest,
  objective can be mean, objective object, objective string, objective.reach integer, objective.win object,
  objective.win.critics_choice integer, objective.win.critics_choice null, objective.win.opponents array,
  objective.win.opponents.* FliptoonsFinalistRequest, objective=mean, other_dismissed array, other_dismissed
    object, other_dismissed string, other_dismissed.* integer, other_dismissed.* string, 'other_dismissed=[]',
  pending array, pending string, pending.* integer, pending.* string, 'pending=[]', smallest_deck integer,
  smallest_deck=3]
FliptoonsOdds: [always at_least, always distribution, always mean, always method, always position, at_least
    array, at_least.* object, at_least.*.fame integer, at_least.*.probability Probability, cards array,
  cards.* FliptoonsCardWorth, distribution array, distribution.* object, distribution.*.fame integer,
  distribution.*.probability Probability, mean Probability, method Method, position FliptoonsPosition]
FliptoonsOddsRequest: [bottom_order array, bottom_order string, bottom_order.* integer, bottom_order.*
    string, context FliptoonsContextRequest, 'context={}', deck array, deck object, deck string, deck.*
    integer, deck.* string, exact boolean, exact=False, grid array, grid string, grid.* object, grid.*.cards
    array, grid.*.cards.* object, grid.*.cards.* string, grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True,
  grid.*.cards.*.gained boolean, grid.*.cards.*.id null, grid.*.cards.*.id string, grid.*.column integer,
  grid.*.row integer, include array, include.* can be fractions, include.* can be worth, include.* string,
  'include=[]', needs deck, order array, order string, order.* integer, order.* string, targets array,
  targets.* integer, 'targets=[]', toon_order array, toon_order string, toon_order.* integer, toon_order.*
    string]
FliptoonsPosition: [always context, bottom_order array, bottom_order.* string, cards_left integer, context
    FliptoonsContext, deck object, deck.* integer, dismissed_in_flip array, dismissed_in_flip.* string,
  grid array, grid.* object, grid.*.cards array, grid.*.cards.* object, grid.*.cards.* string, grid.*.cards.*.face_up
    boolean, grid.*.cards.*.face_up=True, grid.*.cards.*.gained boolean, grid.*.cards.*.id null, grid.*.cards.*.id
    string, grid.*.column integer, grid.*.row integer, order array, order.* string, toon_order array,
  toon_order.* string]
FliptoonsScore: [always cards_left, always dismissed_in_flip, always extras, always fame, always gained,
  always grid, always method, always position, cards_left integer, dismissed_in_flip array, dismissed_in_flip.*
    string, extras array, extras.* FliptoonsExtra, fame integer, gained array, gained.* string, grid array,
  grid.* FliptoonsSpace, method Method, position FliptoonsPosition]
FliptoonsScoreRequest: [bottom_order array, bottom_order string, bottom_order.* integer, bottom_order.*
    string, cards_left integer, context FliptoonsContextRequest, 'context={}', deck array, deck object,
  deck string, deck.* integer, deck.* string, dismissed_in_flip array, dismissed_in_flip string, dismissed_in_flip.*
    integer, dismissed_in_flip.* string, grid array, grid string, grid.* object, grid.*.cards array, grid.*.cards.*
    object, grid.*.cards.* string, grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True, grid.*.cards.*.gained
    boolean, grid.*.cards.*.id null, grid.*.cards.*.id string, grid.*.column integer, grid.*.row integer,
  order array, order string, order.* integer, order.* string, toon_order array, toon_order string, toon_order.*
    integer, toon_order.* string]
FliptoonsScoredCard: [always face_up, always fame, always gained, always id, always reason, face_up boolean,
  fame integer, gained boolean, id null, id string, reason string]
FliptoonsSeat: [always seat, always win, seat integer, win Probability]
FliptoonsSolo: [always best, always last_turn, always method, always position, always turns, always win,
  best FliptoonsSoloTurn, last_turn boolean, method Method, position FliptoonsSoloPosition, turns array,
  turns.* FliptoonsSoloTurn, win Probability]
FliptoonsSoloPosition: [actions_left integer, always actions_left, always context, always deck, always
    fame, always free_dismiss, always market, always pending, always smallest_deck, context FliptoonsContext,
  deck object, deck.* integer, difficulty can be easy, difficulty can be hard, difficulty can be normal,
  difficulty string, face_up object, face_up.* integer, fame integer, free_dismiss object, free_dismiss.*
    integer, grid array, grid.* object, grid.*.cards array, grid.*.cards.* object, grid.*.cards.* string,
  grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True, grid.*.cards.*.gained boolean, grid.*.cards.*.id
    null, grid.*.cards.*.id string, grid.*.column integer, grid.*.row integer, market array, market.*
    null, market.* string, pending array, pending.* string, smallest_deck integer, toons_left integer]
FliptoonsSoloRequest: [actions_left integer, actions_left=2, context FliptoonsContextRequest, 'context={}',
  deck array, deck object, deck string, deck.* integer, deck.* string, difficulty can be easy, difficulty
    can be hard, difficulty can be normal, difficulty string, exact boolean, exact=False, face_up array,
  face_up object, face_up string, face_up.* integer, face_up.* string, fame integer, free_dismiss array,
  free_dismiss object, free_dismiss string, free_dismiss.* integer, free_dismiss.* string, 'free_dismiss=[]',
  grid array, grid string, grid.* object, grid.*.cards array, grid.*.cards.* object, grid.*.cards.* string,
  grid.*.cards.*.face_up boolean, grid.*.cards.*.face_up=True, grid.*.cards.*.gained boolean, grid.*.cards.*.id
    null, grid.*.cards.*.id string, grid.*.column integer, grid.*.row integer, market array, market string,
  market.* null, market.* string, needs deck, needs fame, needs market, pending array, pending string,
  pending.* integer, pending.* string, 'pending=[]', smallest_deck integer, smallest_deck=3, toons_left
    integer]
FliptoonsSoloTurn: [actions array, actions.* FliptoonsStep, always actions, always deck, always dismissed,
  always mean, always passes, always spent, always summary, always toons_left, always win, always win_next_flip,
  deck object, deck.* integer, dismissed object, dismissed.* integer, mean Probability, passes boolean,
  spent integer, summary string, toons_left integer, win Probability, win_next_flip Probability]
FliptoonsSpace: [always cards, always column, always row, cards array, cards.* FliptoonsScoredCard, column
    integer, row integer]
FliptoonsStep: [action can be dismiss, action can be give, action can be hire, action can be take, action
    string, always action, always card, always cost, by string, card string, column integer, cost integer,
  row integer, seat integer, to can be deck, to can be opponent, to can be toon_deck, to string]
FliptoonsThresholds: [always best_size, always by_size, always cards, always hire_above, always method,
  always position, always reflip_below, always stop, always value, best_size integer, by_size array, by_size.*
    FliptoonsDeckSize, cards array, cards.* FliptoonsCardGain, hire_above Probability, hire_above null,
  method Method, position FliptoonsThresholdsPosition, reflip boolean, reflip_below Probability, reflip_better
    Probability, stop boolean, value Probability]
FliptoonsThresholdsPosition: [always context, always deck, always objective, always smallest_deck, context
    FliptoonsContext, deck object, deck.* integer, fame integer, objective can be mean, objective object,
  objective string, objective.reach integer, objective.win object, objective.win.critics_choice integer,
  objective.win.critics_choice null, objective.win.opponents array, objective.win.opponents.* FliptoonsFinalist,
  smallest_deck integer]
FliptoonsThresholdsRequest: [context FliptoonsContextRequest, 'context={}', deck array, deck object, deck
    string, deck.* integer, deck.* string, exact boolean, exact=False, fame integer, needs deck, objective
    can be mean, objective object, objective string, objective.reach integer, objective.win object, objective.win.critics_choice
    integer, objective.win.critics_choice null, objective.win.opponents array, objective.win.opponents.*
    FliptoonsFinalistRequest, objective=mean, smallest_deck integer, smallest_deck=3]
FliptoonsTurn: [actions array, actions.* FliptoonsStep, always actions, always deck, always dismissed,
  always gain, always passes, always spent, always summary, always value, deck object, deck.* integer,
  dismissed object, dismissed.* integer, gain Probability, mean Probability, passes boolean, spent integer,
  summary string, value Probability]
GET /health: [getHealth, gives application/json Health]
GET /metrics: [getMetrics, gives text/plain string]
GET /openapi.yaml: [getContract, gives application/yaml object]
GET /v1/flip7/cards: [getFlip7Cards, gives application/json Flip7Cards]
GET /v1/flip7/formulas: [actions can be give_away, actions can be self, actions string, actions=give_away,
  deck_count integer, deck_count=1, discards string, draw_pile string, forced_draws integer, forced_draws=0,
  freeze_pending boolean, freeze_pending=False, getFlip7Formulas, gives application/json Flip7Formulas,
  hand string, k integer, k=3, objective string, table string]
GET /v1/flip7/odds: [actions can be give_away, actions can be self, actions string, actions=give_away,
  deck_count integer, deck_count=1, discards string, draw_pile string, exact boolean, exact=False, forced_draws
    integer, forced_draws=0, format can be csv, format can be json, format can be svg, format string,
  format=json, freeze_pending boolean, freeze_pending=False, getFlip7Odds, gives application/json Flip7Odds,
  gives image/svg+xml string, gives text/csv string, hand string, include array, include.* can be fractions,
  include.* can be next_card, include.* can be outcomes, include.* string, 'include=[]', objective string,
  table string]
GET /v1/flip7/thresholds: [actions can be give_away, actions can be self, actions string, actions=give_away,
  chart boolean, chart=True, deck_count integer, deck_count=1, discards string, draw_pile string, exact
    boolean, exact=False, forced_draws integer, forced_draws=0, format can be csv, format can be json,
  format can be svg, format string, format=json, freeze_pending boolean, freeze_pending=False, getFlip7Thresholds,
  gives application/json Flip7Thresholds, gives image/svg+xml string, gives text/csv string, hand string,
  include array, include.* can be fractions, include.* string, 'include=[]', objective string, table string]
GET /v1/fliptoons/cards: [getFliptoonsCards, gives application/json FliptoonsCards]
GET /v1/fliptoons/odds: [bottom_order string, context string, deck string, exact boolean, exact=False,
  format can be csv, format can be json, format can be svg, format string, format=json, getFliptoonsOdds,
  gives application/json FliptoonsOdds, gives image/svg+xml string, gives text/csv string, grid string,
  include array, include.* can be fractions, include.* can be worth, include.* string, 'include=[]', needs
    deck, order string, targets array, targets.* integer, 'targets=[]', toon_order string]
GET /v1/fliptoons/thresholds: [context string, deck string, exact boolean, exact=False, fame integer,
  format can be csv, format can be json, format can be svg, format string, format=json, getFliptoonsThresholds,
  gives application/json FliptoonsThresholds, gives image/svg+xml string, gives text/csv string, needs
    deck, objective string, smallest_deck integer, smallest_deck=3]
GET /v1/vengeance/cards: [getVengeanceCards, gives application/json Flip7Cards]
GET /v1/vengeance/odds: [actions can be give_away, actions can be self, actions string, actions=give_away,
  brutal boolean, brutal=False, deck_count integer, deck_count=1, discards string, draw_pile string, exact
    boolean, exact=False, forced_draws integer, forced_draws=0, format can be csv, format can be json,
  format can be svg, format string, format=json, getVengeanceOdds, gives application/json VengeanceOdds,
  gives image/svg+xml string, gives text/csv string, hand string, include array, include.* can be fractions,
  include.* can be next_card, include.* can be outcomes, include.* string, 'include=[]', objective string,
  set_aside string, stay_pending boolean, stay_pending=False, table string]
GET /v1/vengeance/thresholds: [actions can be give_away, actions can be self, actions string, actions=give_away,
  brutal boolean, brutal=False, chart boolean, chart=True, deck_count integer, deck_count=1, discards
    string, draw_pile string, exact boolean, exact=False, forced_draws integer, forced_draws=0, format
    can be csv, format can be json, format can be svg, format string, format=json, getVengeanceThresholds,
  gives application/json VengeanceThresholds, gives image/svg+xml string, gives text/csv string, hand
    string, include array, include.* can be fractions, include.* string, 'include=[]', objective string,
  set_aside string, stay_pending boolean, stay_pending=False, table string]
GET /v1/zip-deck/cards: [activity integer, deck string, getZipDeckCards, gives application/json ZipdeckCards,
  gold integer, shapes integer]
Health: [always status, always version, always warming, status can be ok, status string, version string,
  warming array, warming.* string]
Method: [.assumptions, .kind, .seed, .trials]
POST /v1/batch: [gives application/json BatchAnswer, postBatch, takes application/json Batch]
POST /v1/flip7/challenge: [gives application/json Flip7Challenge, postFlip7Challenge, takes application/json
    Flip7ChallengeRequest]
POST /v1/flip7/check-sample: [gives application/json Flip7SampleCheck, postFlip7CheckSample, takes application/json
    Flip7SampleRequest]
POST /v1/flip7/formulas: [gives application/json Flip7Formulas, postFlip7Formulas, takes application/json
    Flip7FormulasRequest]
POST /v1/flip7/game: [gives application/json Flip7Game, postFlip7Game, takes application/json Flip7GameRequest]
POST /v1/flip7/odds: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json Flip7Odds, gives image/svg+xml string, gives text/csv string, postFlip7Odds,
  takes application/json Flip7OddsRequest]
POST /v1/flip7/review: [format can be csv, format can be json, format string, format=json, gives application/json
    Flip7Review, gives text/csv string, postFlip7Review, takes application/json Flip7ReviewRequest, takes
    text/csv string]
POST /v1/flip7/thresholds: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json Flip7Thresholds, gives image/svg+xml string, gives text/csv string, postFlip7Thresholds,
  takes application/json Flip7ThresholdsRequest]
POST /v1/flip7/verify: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json Flip7Verification, gives image/svg+xml string, gives text/csv string, postFlip7Verify,
  takes application/json Flip7VerifyRequest]
POST /v1/fliptoons/final-flip: [gives application/json FliptoonsFinalFlip, postFliptoonsFinalFlip, takes
    application/json FliptoonsFinalFlipRequest]
POST /v1/fliptoons/market: [gives application/json FliptoonsMarket, postFliptoonsMarket, takes application/json
    FliptoonsMarketRequest]
POST /v1/fliptoons/odds: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json FliptoonsOdds, gives image/svg+xml string, gives text/csv string, postFliptoonsOdds,
  takes application/json FliptoonsOddsRequest]
POST /v1/fliptoons/score: [gives application/json FliptoonsScore, postFliptoonsScore, takes application/json
    FliptoonsScoreRequest]
POST /v1/fliptoons/solo: [gives application/json FliptoonsSolo, postFliptoonsSolo, takes application/json
    FliptoonsSoloRequest]
POST /v1/fliptoons/thresholds: [format can be csv, format can be json, format can be svg, format string,
  format=json, gives application/json FliptoonsThresholds, gives image/svg+xml string, gives text/csv
    string, postFliptoonsThresholds, takes application/json FliptoonsThresholdsRequest]
POST /v1/vengeance/odds: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json VengeanceOdds, gives image/svg+xml string, gives text/csv string, postVengeanceOdds,
  takes application/json VengeanceOddsRequest]
POST /v1/vengeance/targets: [gives application/json VengeanceTargets, postVengeanceTargets, takes application/json
    VengeanceTargetsRequest]
POST /v1/vengeance/thresholds: [format can be csv, format can be json, format can be svg, format string,
  format=json, gives application/json VengeanceThresholds, gives image/svg+xml string, gives text/csv
    string, postVengeanceThresholds, takes application/json VengeanceThresholdsRequest]
POST /v1/vengeance/verify: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json VengeanceVerification, gives image/svg+xml string, gives text/csv string, postVengeanceVerify,
  takes application/json VengeanceVerifyRequest]
POST /v1/zip-deck/catch: [gives application/json ZipdeckCatch, postZipDeckCatch, takes application/json
    ZipdeckCatchRequest]
POST /v1/zip-deck/hi-lo: [gives application/json ZipdeckHiLo, postZipDeckHiLo, takes application/json
    ZipdeckHiLoRequest]
POST /v1/zip-deck/rainbow: [gives application/json ZipdeckRainbow, postZipDeckRainbow, takes application/json
    ZipdeckRainbowRequest]
POST /v1/zip-deck/rummy: [gives application/json ZipdeckRummy, postZipDeckRummy, takes application/json
    ZipdeckRummyRequest]
POST /v1/zip-deck/snap: [format can be csv, format can be json, format can be svg, format string, format=json,
  gives application/json ZipdeckSnap, gives image/svg+xml string, gives text/csv string, postZipDeckSnap,
  takes application/json ZipdeckSnapRequest]
Probability: [always value, fraction string, high number, low number, value number]
Problem: [always code, always detail, always errors, always status, always title, always type, code string,
  detail string, errors array, errors.* Fault, status integer, title string, type string]
StoppingBreakEven: [always bonus, always crossing, always points, bonus integer, crossing Probability,
  crossing null, points integer]
StoppingChartRow: [advice can be hit, advice can be stay, advice string, always advice, always hit, always
    numbers, always stay, hit Probability, numbers array, numbers.* string, stay Probability, stay null]
StoppingLimit: [always stay_at, numbers integer, second_chance boolean, stay_at integer, stay_at null]
StoppingMistake: [always best, always chosen, always cost, always hand, always loss, always reach, always
    visits, best can be hit, best can be stay, best string, chosen can be hit, chosen can be stay, chosen
    string, cost Probability, hand array, hand.* string, loss Probability, reach Probability, visits Probability]
StoppingThreshold: [always expected_score, always loss, always threshold, always value, expected_score
    Probability, loss Probability, threshold number, value Probability]
StoppingThresholdTable: [always expected_score, always limits, always loss, always strategy, always value,
  expected_score Probability, limits array, limits.* StoppingLimit, loss Probability, strategy object,
  value Probability]
VengeanceOdds: [advice can be hit, advice can be stay, advice string, always advice, always best, always
    bust_in_four, always bust_in_three, always bust_next_card, always hit, always method, always position,
  always score, always stay, best Probability, bust_in_four Probability, bust_in_three Probability, bust_next_card
    Probability, hit Probability, hit null, method Method, next_card array, next_card.* Flip7NextCard,
  outcomes Flip7Outcomes, position VengeancePosition, score integer, stay Probability, stay null]
VengeanceOddsRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  brutal boolean, brutal=False, deck_count integer, deck_count=1, discards array, discards object, discards
    string, discards.* integer, discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile
    string, draw_pile.* integer, draw_pile.* string, exact boolean, exact=False, forced_draws integer,
  forced_draws=0, hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]', include
    array, include.* can be fractions, include.* can be next_card, include.* can be outcomes, include.*
    string, 'include=[]', objective can be expected_score, objective object, objective string, objective.from
    integer, objective.from=0, objective.reach integer, objective.utility array, objective.utility.* number,
  objective=expected_score, set_aside array, set_aside string, set_aside.* integer, set_aside.* string,
  'set_aside=[]', stay_pending boolean, stay_pending=False, table array, table object, table string, table.*
    integer, table.* string, 'table=[]']
VengeancePlayer: [always hand, always status, hand array, hand.* string, status can be active, status
    can be busted, status can be stayed, status string]
VengeancePlayerRequest: [hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]',
  status can be active, status can be busted, status can be stayed, status string, status=active]
VengeancePosition: [actions can be give_away, actions can be self, actions string, always actions, always
    brutal, always deck_count, always discards, always forced_draws, always hand, always objective, always
    set_aside, always stay_pending, always table, brutal boolean, deck_count integer, discards array,
  discards.* string, draw_pile object, draw_pile.* integer, forced_draws integer, hand array, hand.* string,
  objective can be expected_score, objective object, objective string, objective.from integer, objective.from=0,
  objective.reach integer, objective.utility array, objective.utility.* number, set_aside array, set_aside.*
    string, stay_pending boolean, table array, table.* string]
VengeanceTable: [action_card can be discard, action_card can be steal, action_card can be swap, action_card
    string, always action_card, always brutal, always deck_count, always discards, always me, always players,
  always table, brutal boolean, deck_count integer, discards array, discards.* string, draw_pile object,
  draw_pile.* integer, me integer, players array, players.* VengeancePlayer, table array, table.* string]
VengeanceTargets: [always expected_scores, always method, always position, always targets, expected_scores
    array, expected_scores.* Probability, method Method, position VengeanceTable, targets array, targets.*
    VengeanceUse]
VengeanceTargetsRequest: [action_card can be discard, action_card can be steal, action_card can be swap,
  action_card string, brutal boolean, brutal=False, deck_count integer, deck_count=1, discards array,
  discards object, discards string, discards.* integer, discards.* string, 'discards=[]', draw_pile array,
  draw_pile object, draw_pile string, draw_pile.* integer, draw_pile.* string, me integer, me=0, needs
    action_card, needs players, players array, players.* VengeancePlayerRequest, table array, table object,
  table string, table.* integer, table.* string, 'table=[]']
VengeanceThresholds: [always best_bust_chance, always best_stay_at, always break_even, always bust_chance,
  always chart, always method, always optimal, always position, always stay_at, best_bust_chance StoppingThreshold,
  best_stay_at StoppingThreshold, break_even StoppingBreakEven, break_even null, bust_chance array, bust_chance.*
    StoppingThreshold, by_numbers StoppingThresholdTable, by_numbers_and_second_chance StoppingThresholdTable,
  by_second_chance StoppingThresholdTable, chart array, chart.* StoppingChartRow, method Method, optimal
    Probability, position VengeancePosition, stay_at array, stay_at.* StoppingThreshold]
VengeanceThresholdsRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  brutal boolean, brutal=False, chart boolean, chart=True, deck_count integer, deck_count=1, discards
    array, discards object, discards string, discards.* integer, discards.* string, 'discards=[]', draw_pile
    array, draw_pile object, draw_pile string, draw_pile.* integer, draw_pile.* string, exact boolean,
  exact=False, forced_draws integer, forced_draws=0, hand array, hand object, hand string, hand.* integer,
  hand.* string, 'hand=[]', include array, include.* can be fractions, include.* string, 'include=[]',
  objective can be expected_score, objective object, objective string, objective.from integer, objective.from=0,
  objective.reach integer, objective.utility array, objective.utility.* number, objective=expected_score,
  set_aside array, set_aside string, set_aside.* integer, set_aside.* string, 'set_aside=[]', stay_pending
    boolean, stay_pending=False, table array, table object, table string, table.* integer, table.* string,
  'table=[]']
VengeanceUse: [always busts, always card, always changes, always flip7, always gain, always my_change,
  always seat, busts array, busts.* integer, card string, changes array, changes.* Probability, flip7
    array, flip7.* integer, gain Probability, my_change Probability, other_card string, other_seat integer,
  seat integer]
VengeanceVerification: [always bust, always distribution, always expected_score, always flip7, always
    loss, always method, always mistakes, always optimal, always other_mistakes_loss, always position,
  always value, always warnings, bust Probability, distribution array, distribution.* object, distribution.*.probability
    Probability, distribution.*.score integer, expected_score Probability, flip7 Probability, loss Probability,
  method Method, mistakes array, mistakes.* StoppingMistake, optimal Probability, other_mistakes_loss
    Probability, position VengeancePosition, value Probability, warnings array, warnings.* string]
VengeanceVerifyRequest: [actions can be give_away, actions can be self, actions string, actions=give_away,
  brutal boolean, brutal=False, deck_count integer, deck_count=1, discards array, discards object, discards
    string, discards.* integer, discards.* string, 'discards=[]', draw_pile array, draw_pile object, draw_pile
    string, draw_pile.* integer, draw_pile.* string, exact boolean, exact=False, forced_draws integer,
  forced_draws=0, hand array, hand object, hand string, hand.* integer, hand.* string, 'hand=[]', include
    array, include.* can be fractions, include.* string, 'include=[]', most_mistakes integer, most_mistakes=10,
  needs strategy, objective can be expected_score, objective object, objective string, objective.from
    integer, objective.from=0, objective.reach integer, objective.utility array, objective.utility.* number,
  objective=expected_score, set_aside array, set_aside string, set_aside.* integer, set_aside.* string,
  'set_aside=[]', stay_pending boolean, stay_pending=False, strategy can be optimal, strategy object,
  strategy string, strategy.bitmap string, strategy.otherwise can be hit, strategy.otherwise can be stay,
  strategy.otherwise string, strategy.rules array, strategy.rules.* object, strategy.rules.*.if object,
  strategy.rules.*.if.bust_next_card object, strategy.rules.*.if.bust_next_card.max number, strategy.rules.*.if.bust_next_card.min
    number, strategy.rules.*.if.div_2 boolean, strategy.rules.*.if.holds array, strategy.rules.*.if.holds
    string, strategy.rules.*.if.holds.* integer, strategy.rules.*.if.holds.* string, strategy.rules.*.if.lucky_13
    boolean, strategy.rules.*.if.minus object, strategy.rules.*.if.minus.max number, strategy.rules.*.if.minus.min
    number, strategy.rules.*.if.number_sum object, strategy.rules.*.if.number_sum.max number, strategy.rules.*.if.number_sum.min
    number, strategy.rules.*.if.numbers object, strategy.rules.*.if.numbers.max number, strategy.rules.*.if.numbers.min
    number, strategy.rules.*.if.one_card_gain object, strategy.rules.*.if.one_card_gain.max number, strategy.rules.*.if.one_card_gain.min
    number, strategy.rules.*.if.points object, strategy.rules.*.if.points.max number, strategy.rules.*.if.points.min
    number, strategy.rules.*.if.unlucky_7 boolean, strategy.rules.*.then can be hit, strategy.rules.*.then
    can be stay, strategy.rules.*.then string, strategy.stay_at number, table array, table object, table
    string, table.* integer, table.* string, 'table=[]']
ZipdeckCalls: [always higher, always lower, higher Probability, lower Probability]
ZipdeckCard: [aliases array, aliases.* string, always aliases, always colour, always copies, always id,
  always kind, always name, always number, always shape, colour null, colour string, copies integer, id
    string, kind can be activity, kind can be gold, kind can be number, kind string, name string, number
    integer, number null, shape null, shape string]
ZipdeckCards: [always cards, always method, cards array, cards.* ZipdeckCard, method Method]
ZipdeckCatch: [always method, always position, always question, always win_by_seat, method Method, position
    ZipdeckCatchPosition, question string, win_by_seat array, win_by_seat.* Probability]
ZipdeckCatchPosition: [always deck, always end, deck object, deck.* integer, end can be last_holder, end
    can be zip_alone, end string, hands array, hands.* array, hands.*.* string, players integer, to_move
    integer]
ZipdeckCatchRequest: [activity integer, deck array, deck object, deck string, deck.* integer, deck.* string,
  end can be last_holder, end can be zip_alone, end string, end=zip_alone, exact boolean, exact=False,
  gold integer, hands array, hands.* array, hands.* object, hands.* string, hands.*.* integer, hands.*.*
    string, needs question, players integer, question can be catch_deal, question can be catch_position,
  question string, shapes integer, to_move integer]
ZipdeckHiLo: [always method, always position, always question, best_call can be higher, best_call can
    be lower, best_call null, best_call string, drawn Probability, method Method, next_card_safe ZipdeckCalls,
  next_starter_wins Probability, next_starter_wins null, position ZipdeckHiLoPosition, question string,
  second Probability, starter Probability, win_row Probability, win_row ZipdeckCalls]
ZipdeckHiLoPosition: [always deck, deck object, deck.* integer, hands_to_win integer, row array, row.*
    string, row_length integer, score array, score.* integer, seen array, seen.* string]
ZipdeckHiLoRequest: [activity integer, deck array, deck object, deck string, deck.* integer, deck.* string,
  exact boolean, exact=False, gold integer, hands_to_win integer, needs question, question can be hilo_call,
  question can be hilo_hand, question can be hilo_match, question can be hilo_row, question string, row
    array, row string, row.* integer, row.* string, row_length integer, score array, score.* integer,
  seen array, seen object, seen string, seen.* integer, seen.* string, shapes integer]
ZipdeckProspects: [always finish, always outs, always won, finish Probability, outs array, outs.* string,
  won boolean]
ZipdeckRainbow: [always by_gold, always by_rainbow, always finish, always method, always missing, always
    outs, always position, always question, by_gold Probability, by_rainbow Probability, finish Probability,
  method Method, missing array, missing.* integer, outs integer, position ZipdeckRainbowPosition, question
    string]
ZipdeckRainbowPosition: [always deck, always golds, always hand, always hidden, always seen, always turns,
  deck object, deck.* integer, golds integer, hand array, hand.* string, hidden integer, seen array, seen.*
    string, turns integer]
ZipdeckRainbowRequest: [activity integer, deck array, deck object, deck string, deck.* integer, deck.*
    string, exact boolean, exact=False, gold integer, golds integer, golds=0, hand array, hand object,
  hand string, hand.* integer, hand.* string, hidden integer, hidden=0, needs hand, question can be rainbow_finish,
  question string, question=rainbow_finish, seen array, seen object, seen string, seen.* integer, seen.*
    string, 'seen=[]', shapes integer, turns integer, turns=1]
ZipdeckRummy: [always best, always discards, always finish, always method, always outs, always position,
  always question, always won, best array, best.* string, discards object, discards.* ZipdeckProspects,
  finish Probability, method Method, outs array, outs.* string, position ZipdeckRummyPosition, question
    string, won boolean]
ZipdeckRummyPosition: [always deck, always hand, always hidden, always seen, always turns, deck object,
  deck.* integer, hand array, hand.* string, hidden integer, seen array, seen.* string, turns integer]
ZipdeckRummyRequest: [activity integer, deck array, deck object, deck string, deck.* integer, deck.* string,
  exact boolean, exact=False, gold integer, hand array, hand object, hand string, hand.* integer, hand.*
    string, hidden integer, hidden=0, needs hand, question can be rummy_discard, question string, question=rummy_discard,
  seen array, seen object, seen string, seen.* integer, seen.* string, 'seen=[]', shapes integer, turns
    integer, turns=1]
ZipdeckSnap: [always method, always position, always question, expected_size Probability, method Method,
  no_snap Probability, position ZipdeckSnapPosition, question string, snap Probability, snap_at_size object,
  snap_at_size.* Probability, taken_by_seat array, taken_by_seat.* Probability]
ZipdeckSnapPosition: [always deck, always match, deck object, deck.* integer, match can be colour, match
    can be number, match can be shape, match string, pile array, pile.* string, players integer, seen
    array, seen.* string]
ZipdeckSnapRequest: [activity integer, deck array, deck object, deck string, deck.* integer, deck.* string,
  exact boolean, exact=False, gold integer, match can be colour, match can be number, match can be shape,
  match string, match=number, needs question, pile array, pile string, pile.* integer, pile.* string,
  players integer, question can be snap_first_pile, question can be snap_next, question string, seen array,
  seen object, seen string, seen.* integer, seen.* string, shapes integer]
flip-odds: [--version]
flip-odds arena: [--dask VALUE, --deck-count VALUE, --games VALUE, --json, --replay VALUE, --seed VALUE,
  --target VALUE, --workers VALUE, argument 0, needs players]
flip-odds challenge: [--deck-count VALUE, --discards VALUE, --draw-pile VALUE, --exact, --file VALUE,
  --forced-draws VALUE, --freeze-pending, --hand VALUE, --include VALUE, --json, --round VALUE, --rounds
    VALUE, --table VALUE, --target VALUE, --total VALUE, argument 0]
flip-odds check-sample: [--actions VALUE, --deck-count VALUE, --discards VALUE, --draw-pile VALUE, --file
    VALUE, --forced-draws VALUE, --freeze-pending, --hand VALUE, --hand-only, --json, --objective VALUE,
  --scores VALUE, --significance VALUE, --strategy VALUE, --table VALUE, --timeout VALUE, argument 0,
  argument 1]
flip-odds flip7: [--actions VALUE, --deck-count VALUE, --discards VALUE, --draw-pile VALUE, --exact, --file
    VALUE, --forced-draws VALUE, --format csv, --format json, --format svg, --freeze-pending, --hand VALUE,
  --include VALUE, --json, --objective VALUE, --table VALUE, argument 0]
flip-odds fliptoons: []
flip-odds fliptoons cards: [--file VALUE, --json]
flip-odds fliptoons final-flip: [--context VALUE, --critics-choice VALUE, --exact, --file VALUE, --json,
  --players VALUE, argument 0]
flip-odds fliptoons market: [--actions-left VALUE, --context VALUE, --deck VALUE, --exact, --face-up VALUE,
  --fame VALUE, --file VALUE, --free-dismiss VALUE, --grid VALUE, --json, --market VALUE, --next-context
    VALUE, --objective VALUE, --other-dismissed VALUE, --pending VALUE, --smallest-deck VALUE, argument
    0]
flip-odds fliptoons odds: [--bottom-order VALUE, --context VALUE, --deck VALUE, --exact, --file VALUE,
  --format csv, --format json, --format svg, --grid VALUE, --include VALUE, --json, --order VALUE, --targets
    VALUE, --toon-order VALUE, argument 0]
flip-odds fliptoons score: [--bottom-order VALUE, --cards-left VALUE, --context VALUE, --deck VALUE, --dismissed-in-flip
    VALUE, --file VALUE, --grid VALUE, --json, --order VALUE, --toon-order VALUE, argument 0]
flip-odds fliptoons simulate: [--difficulty easy, --difficulty hard, --difficulty normal, --games VALUE,
  --json, --player advisor, --player greedy, --player random, --season 1, --season 2, --season mixed,
  --seed VALUE]
flip-odds fliptoons solo: [--actions-left VALUE, --context VALUE, --deck VALUE, --difficulty VALUE, --exact,
  --face-up VALUE, --fame VALUE, --file VALUE, --free-dismiss VALUE, --grid VALUE, --json, --market VALUE,
  --pending VALUE, --smallest-deck VALUE, --toons-left VALUE, argument 0]
flip-odds fliptoons thresholds: [--context VALUE, --deck VALUE, --exact, --fame VALUE, --file VALUE, --format
    csv, --format json, --format svg, --json, --objective VALUE, --smallest-deck VALUE, argument 0]
flip-odds formulas: [--actions VALUE, --deck-count VALUE, --discards VALUE, --draw-pile VALUE, --file
    VALUE, --forced-draws VALUE, --freeze-pending, --hand VALUE, --json, --k VALUE, --objective VALUE,
  --table VALUE, argument 0]
flip-odds game: [--action-card VALUE, --dealer VALUE, --deck-count VALUE, --discards VALUE, --draw-pile
    VALUE, --exact, --file VALUE, --include VALUE, --json, --me VALUE, --players VALUE, --table VALUE,
  --target VALUE, --turn VALUE, argument 0]
flip-odds review: [--actions VALUE, --decisions VALUE, --deck-count VALUE, --file VALUE, --format csv,
  --format json, --include VALUE, --json, --objective VALUE, argument 0]
flip-odds serve: [--host VALUE, --port VALUE, --workers VALUE]
flip-odds thresholds: [--actions VALUE, --chart, --deck-count VALUE, --discards VALUE, --draw-pile VALUE,
  --exact, --file VALUE, --forced-draws VALUE, --format csv, --format json, --format svg, --freeze-pending,
  --hand VALUE, --include VALUE, --json, --no-chart, --objective VALUE, --table VALUE, argument 0]
flip-odds vengeance: []
flip-odds vengeance odds: [--actions VALUE, --brutal, --deck-count VALUE, --discards VALUE, --draw-pile
    VALUE, --exact, --file VALUE, --forced-draws VALUE, --format csv, --format json, --format svg, --hand
    VALUE, --include VALUE, --json, --objective VALUE, --set-aside VALUE, --stay-pending, --table VALUE,
  argument 0]
flip-odds vengeance targets: [--action-card VALUE, --brutal, --deck-count VALUE, --discards VALUE, --draw-pile
    VALUE, --file VALUE, --json, --me VALUE, --players VALUE, --table VALUE]
flip-odds vengeance thresholds: [--actions VALUE, --brutal, --chart, --deck-count VALUE, --discards VALUE,
  --draw-pile VALUE, --exact, --file VALUE, --forced-draws VALUE, --format csv, --format json, --format
    svg, --hand VALUE, --include VALUE, --json, --no-chart, --objective VALUE, --set-aside VALUE, --stay-pending,
  --table VALUE, argument 0]
flip-odds vengeance verify: [--actions VALUE, --brutal, --deck-count VALUE, --discards VALUE, --draw-pile
    VALUE, --exact, --file VALUE, --forced-draws VALUE, --format csv, --format json, --format svg, --hand
    VALUE, --hand-only, --include VALUE, --json, --max-loss VALUE, --most-mistakes VALUE, --objective
    VALUE, --set-aside VALUE, --stay-pending, --strategy VALUE, --table VALUE, --timeout VALUE, argument
    0]
flip-odds verify: [--actions VALUE, --deck-count VALUE, --discards VALUE, --draw-pile VALUE, --exact,
  --file VALUE, --forced-draws VALUE, --format csv, --format json, --format svg, --freeze-pending, --hand
    VALUE, --hand-only, --include VALUE, --json, --max-loss VALUE, --most-mistakes VALUE, --objective
    VALUE, --strategy VALUE, --table VALUE, --timeout VALUE, argument 0]
flip-odds warm-up: []
flip-odds zip-deck: []
flip-odds zip-deck cards: [--activity VALUE, --deck VALUE, --file VALUE, --gold VALUE, --json, --shapes
    VALUE]
flip-odds zip-deck catch-deal: [--activity VALUE, --deck VALUE, --end VALUE, --exact, --file VALUE, --gold
    VALUE, --json, --players VALUE, --question VALUE, --shapes VALUE]
flip-odds zip-deck catch-position: [--activity VALUE, --deck VALUE, --end VALUE, --exact, --file VALUE,
  --gold VALUE, --hands VALUE, --json, --question VALUE, --shapes VALUE, --to-move VALUE, argument 0]
flip-odds zip-deck hilo-call: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE, --json,
  --question VALUE, --row VALUE, --row-length VALUE, --seen VALUE, --shapes VALUE, argument 0]
flip-odds zip-deck hilo-hand: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE, --json,
  --question VALUE, --row-length VALUE, --shapes VALUE]
flip-odds zip-deck hilo-match: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE, --hands-to-win
    VALUE, --json, --question VALUE, --row-length VALUE, --score VALUE, --shapes VALUE, argument 0]
flip-odds zip-deck hilo-row: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE, --json,
  --question VALUE, --row-length VALUE, --shapes VALUE]
flip-odds zip-deck rainbow-finish: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE,
  --golds VALUE, --hand VALUE, --hidden VALUE, --json, --question VALUE, --seen VALUE, --shapes VALUE,
  --turns VALUE, argument 0]
flip-odds zip-deck rummy-discard: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --gold VALUE,
  --hand VALUE, --hidden VALUE, --json, --question VALUE, --seen VALUE, --shapes VALUE, --turns VALUE,
  argument 0]
flip-odds zip-deck snap-first-pile: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --format csv,
  --format json, --format svg, --gold VALUE, --json, --match VALUE, --players VALUE, --question VALUE,
  --shapes VALUE]
flip-odds zip-deck snap-next: [--activity VALUE, --deck VALUE, --exact, --file VALUE, --format csv, --format
    json, --format svg, --gold VALUE, --json, --match VALUE, --pile VALUE, --question VALUE, --seen VALUE,
  --shapes VALUE, argument 0]
odds.Distribution: []
odds.Distribution.__init__: [0 self, 1 chances, needs chances, needs self]
odds.Distribution.at_least: [0 self, 1 target, needs self, needs target]
odds.Distribution.mean: [0 self, needs self]
odds.Distribution.of_sample: [0 counts, needs counts]
odds.Distribution.of_weights: [0 weights, needs weights]
odds.Estimate: []
odds.Estimate.__init__: [0 self, 1 value, 2 low, 3 high, needs high, needs low, needs self, needs value]
odds.Estimate.of_chance: [0 successes, 1 trials, needs successes, needs trials]
odds.Estimate.of_mean: [0 total, 1 total_of_squares, 2 trials, needs total, needs total_of_squares, needs
    trials]
odds.OddsError: [.code]
odds.OddsError.__init__: [0 self, 1 field, 2 detail, needs detail, needs field, needs self]
odds.flip7.Position: [.actions, .can_hit, .can_stay, .deck_count, .discards, .draw_pile, .forced_draws,
  .freeze_pending, .hand, .next_pile, .objective, .objective.start, .objective.target, .objective.worth,
  .objective.worths, .table]
odds.flip7.Position.__init__: [0 self, 1 hand, actions, actions=give_away, deck_count, deck_count=1, discards,
  draw_pile, draw_pile=None, forced_draws, forced_draws=0, freeze_pending, freeze_pending=False, needs
    self, objective, objective=expected_score, table]
odds.flip7.State: [.bonus, .bust_next_card, .cards_left, .hand, .holds, .number_sum, .numbers, .of, .one_card_gain,
  .points, .second_chance, .x2]
odds.flip7.State.__init__: [0 self, 1 hand, 10 bust_next_card, 11 one_card_gain, 2 holds, 3 numbers, 4
    number_sum, 5 bonus, 6 x2, 7 second_chance, 8 points, 9 cards_left, needs bonus, needs bust_next_card,
  needs cards_left, needs hand, needs holds, needs number_sum, needs numbers, needs one_card_gain, needs
    points, needs second_chance, needs self, needs x2]
odds.flip7.State.of: [0 position, needs position]
odds.flip7.analyze: [.advice, .best, .bust_in_three, .bust_next_card, .hit, .method, .next_card, .next_card.busts,
  .next_card.card, .next_card.probability, .next_card.value, .outcomes, .outcomes.bust, .outcomes.distribution,
  .outcomes.expected_score, .outcomes.flip7, .outcomes.of_banking, .position, .position.actions, .position.can_hit,
  .position.can_stay, .position.deck_count, .position.discards, .position.draw_pile, .position.forced_draws,
  .position.freeze_pending, .position.hand, .position.next_pile, .position.objective, .position.objective.start,
  .position.objective.target, .position.objective.worth, .position.objective.worths, .position.table,
  .score, .stay, 0 position, exact, exact=False, include, needs position]
odds.flip7.arena.Record: [.events, .events.card, .events.kind, .events.points, .events.round, .events.seat,
  .events.target, .seats, .totals, .winner]
odds.flip7.arena.Record.__init__: [0 self, 1 seats, 2 events, 3 totals, 4 winner, needs events, needs
    seats, needs self, needs totals, needs winner]
odds.flip7.arena.Results: [.method, .players, .players.name, .players.win_rate, .players.wins, .rounds]
odds.flip7.arena.Results.__init__: [0 self, 1 players, 2 rounds, 3 method, needs method, needs players,
  needs rounds, needs self]
odds.flip7.arena.Turn: [.action_card, .as_json, .at, .bonus, .bust_next_card, .cards_left, .dealer, .deck_count,
  .discards, .draw_pile, .hand, .holds, .me, .number_sum, .numbers, .of, .one_card_gain, .players, .players.forced_draws,
  .players.freeze_pending, .players.hand, .players.score, .players.status, .players.total, .points, .second_chance,
  .target, .targets, .x2]
odds.flip7.arena.Turn.__init__: [0 self, 1 hand, 10 bust_next_card, 11 one_card_gain, 12 me, 13 players,
  14 dealer, 15 draw_pile, 16 discards, 17 deck_count, 18 target, 19 action_card, 2 holds, 20 targets,
  3 numbers, 4 number_sum, 5 bonus, 6 x2, 7 second_chance, 8 points, 9 cards_left, needs action_card,
  needs bonus, needs bust_next_card, needs cards_left, needs dealer, needs deck_count, needs discards,
  needs draw_pile, needs hand, needs holds, needs me, needs number_sum, needs numbers, needs one_card_gain,
  needs players, needs points, needs second_chance, needs self, needs target, needs targets, needs x2]
odds.flip7.arena.Turn.as_json: [0 self, needs self]
odds.flip7.arena.Turn.at: [0 board, 1 seat, 2 card, card=None, needs board, needs seat]
odds.flip7.arena.Turn.of: [0 position, needs position]
odds.flip7.arena.play: [.method, .players, .players.name, .players.win_rate, .players.wins, .rounds, 0
    players, deck_count, deck_count=None, executor, executor=None, games, games=1000, needs players, progress,
  progress=False, seed, seed=0, target, target=200]
odds.flip7.arena.replay: [.events, .events.card, .events.kind, .events.points, .events.round, .events.seat,
  .events.target, .seats, .totals, .winner, 0 players, deck_count, deck_count=None, game, game=0, needs
    players, seed, seed=0, target, target=200]
odds.flip7.check_sample: [.expected_score, .fit, .fit.bins, .fit.fits, .fit.impossible, .fit.mean, .fit.most_off,
  .fit.most_off.deviations, .fit.most_off.expected, .fit.most_off.high, .fit.most_off.low, .fit.most_off.observed,
  .fit.p_value, .fit.significance, .fit.size, .fit.warnings, .method, .position, 0 strategy, 1 scores,
  2 position, needs scores, needs strategy, position=None, significance, significance=0.01]
odds.flip7.formulas: [.break_even, .break_even.latex, .break_even.substituted, .break_even.substituted_latex,
  .break_even.text, .break_even.value, .bust_within, .bust_within.latex, .bust_within.substituted, .bust_within.substituted_latex,
  .bust_within.text, .bust_within.value, .k, .method, .one_card_gain, .one_card_gain.latex, .one_card_gain.substituted,
  .one_card_gain.substituted_latex, .one_card_gain.text, .one_card_gain.value, .position, .position.actions,
  .position.can_hit, .position.can_stay, .position.deck_count, .position.discards, .position.draw_pile,
  .position.forced_draws, .position.freeze_pending, .position.hand, .position.next_pile, .position.objective,
  .position.objective.start, .position.objective.target, .position.objective.worth, .position.objective.worths,
  .position.table, .symbols, .symbols.meaning, .symbols.name, .symbols.value, 0 position, k, k=3, needs
    position]
odds.flip7.game.Challenge: [.need, .position, .position.actions, .position.can_hit, .position.can_stay,
  .position.deck_count, .position.discards, .position.draw_pile, .position.forced_draws, .position.freeze_pending,
  .position.hand, .position.next_pile, .position.objective, .position.objective.start, .position.objective.target,
  .position.objective.worth, .position.objective.worths, .position.table, .round, .rounds, .target, .total]
odds.flip7.game.Challenge.__init__: [0 self, 1 hand, deck_count, deck_count=1, discards, draw_pile, draw_pile=None,
  forced_draws, forced_draws=0, freeze_pending, freeze_pending=False, needs self, round, round=1, rounds,
  rounds=5, table, target, target=200, total, total=0]
odds.flip7.game.ChallengeAdvice: [.advice, .bust_next_card, .hit, .method, .position, .position.need,
  .position.position, .position.position.actions, .position.position.can_hit, .position.position.can_stay,
  .position.position.deck_count, .position.position.discards, .position.position.draw_pile, .position.position.forced_draws,
  .position.position.freeze_pending, .position.position.hand, .position.position.next_pile, .position.position.objective,
  .position.position.objective.start, .position.position.objective.target, .position.position.objective.worth,
  .position.position.objective.worths, .position.position.table, .position.round, .position.rounds, .position.target,
  .position.total, .score, .stay, .win]
odds.flip7.game.ChallengeAdvice.__init__: [0 self, 1 position, 2 method, 3 advice, 4 score, 5 bust_next_card,
  6 stay, 7 hit, 8 win, needs advice, needs bust_next_card, needs hit, needs method, needs position, needs
    score, needs self, needs stay, needs win]
odds.flip7.game.GameAdvice: [.advice, .hit, .method, .players, .players.advice, .players.bust_in_three,
  .players.bust_next_card, .players.hit, .players.id, .players.score, .players.seat, .players.status,
  .players.stay, .players.win, .position, .position.action_card, .position.board, .position.dealer, .position.deck_count,
  .position.discards, .position.draw_pile, .position.me, .position.my_seat, .position.players, .position.players.forced_draws,
  .position.players.freeze_pending, .position.players.hand, .position.players.id, .position.players.kept,
  .position.players.points, .position.players.score, .position.players.seat, .position.players.status,
  .position.players.total, .position.table, .position.target, .position.turn, .stay, .targets, .targets.gain,
  .targets.id, .targets.seat, .targets.win]
odds.flip7.game.GameAdvice.__init__: [0 self, 1 position, 2 method, 3 advice, 4 stay, 5 hit, 6 players,
  7 targets, needs advice, needs hit, needs method, needs players, needs position, needs self, needs stay,
  needs targets]
odds.flip7.game.Player: [.forced_draws, .freeze_pending, .hand, .id, .kept, .points, .score, .seat, .status,
  .total]
odds.flip7.game.Player.__init__: [0 self, 1 total, 2 hand, forced_draws, forced_draws=0, freeze_pending,
  freeze_pending=False, id, id=None, needs self, score, score=None, status, status=active, total=0]
odds.flip7.game.Player.seat: [0 self, needs self]
odds.flip7.game.Table: [.action_card, .board, .dealer, .deck_count, .discards, .draw_pile, .me, .my_seat,
  .players, .players.forced_draws, .players.freeze_pending, .players.hand, .players.id, .players.kept,
  .players.points, .players.score, .players.seat, .players.status, .players.total, .table, .target, .turn]
odds.flip7.game.Table.__init__: [0 self, 1 players, action_card, action_card=None, dealer, dealer=None,
  deck_count, deck_count=1, discards, draw_pile, draw_pile=None, me, me=0, needs players, needs self,
  table, target, target=200, turn, turn=None]
odds.flip7.game.Table.board: [0 self, needs self]
odds.flip7.game.advise: [.advice, .hit, .method, .players, .players.advice, .players.bust_in_three, .players.bust_next_card,
  .players.hit, .players.id, .players.score, .players.seat, .players.status, .players.stay, .players.win,
  .position, .position.action_card, .position.board, .position.dealer, .position.deck_count, .position.discards,
  .position.draw_pile, .position.me, .position.my_seat, .position.players, .position.players.forced_draws,
  .position.players.freeze_pending, .position.players.hand, .position.players.id, .position.players.kept,
  .position.players.points, .position.players.score, .position.players.seat, .position.players.status,
  .position.players.total, .position.table, .position.target, .position.turn, .stay, .targets, .targets.gain,
  .targets.id, .targets.seat, .targets.win, 0 table, exact, exact=False, include, needs table]
odds.flip7.game.advise_challenge: [.advice, .bust_next_card, .hit, .method, .position, .position.need,
  .position.position, .position.position.actions, .position.position.can_hit, .position.position.can_stay,
  .position.position.deck_count, .position.position.discards, .position.position.draw_pile, .position.position.forced_draws,
  .position.position.freeze_pending, .position.position.hand, .position.position.next_pile, .position.position.objective,
  .position.position.objective.start, .position.position.objective.target, .position.position.objective.worth,
  .position.position.objective.worths, .position.position.table, .position.round, .position.rounds, .position.target,
  .position.total, .score, .stay, .win, 0 challenge, exact, exact=False, include, needs challenge]
odds.flip7.review: [.decisions, .decisions.advice, .decisions.cost, .decisions.decision, .decisions.hit,
  .decisions.line, .decisions.position, .decisions.stay, .method, .mistakes, .total_cost, .warnings, 0
    decisions, actions, actions=give_away, deck_count, deck_count=1, include, needs decisions, objective,
  objective=expected_score]
odds.flip7.thresholds: [.best_bust_chance, .best_bust_chance.expected_score, .best_bust_chance.loss, .best_bust_chance.threshold,
  .best_bust_chance.value, .best_stay_at, .best_stay_at.expected_score, .best_stay_at.loss, .best_stay_at.threshold,
  .best_stay_at.value, .break_even, .break_even.bonus, .break_even.crossing, .break_even.points, .bust_chance,
  .bust_chance.expected_score, .bust_chance.loss, .bust_chance.threshold, .bust_chance.value, .by_numbers,
  .by_numbers.expected_score, .by_numbers.limits, .by_numbers.limits.numbers, .by_numbers.limits.second_chance,
  .by_numbers.limits.stay_at, .by_numbers.loss, .by_numbers.strategy, .by_numbers.strategy.as_data, .by_numbers.strategy.features,
  .by_numbers.strategy.firings, .by_numbers.strategy.hits, .by_numbers.strategy.otherwise, .by_numbers.strategy.rules,
  .by_numbers.strategy.rules.conditions, .by_numbers.strategy.rules.conditions.as_data, .by_numbers.strategy.rules.conditions.cards,
  .by_numbers.strategy.rules.conditions.feature, .by_numbers.strategy.rules.conditions.high, .by_numbers.strategy.rules.conditions.low,
  .by_numbers.strategy.rules.conditions.mask, .by_numbers.strategy.rules.conditions.met, .by_numbers.strategy.rules.conditions.wanted,
  .by_numbers.strategy.rules.matches, .by_numbers.strategy.rules.then, .by_numbers.value, .by_numbers_and_second_chance,
  .by_numbers_and_second_chance.expected_score, .by_numbers_and_second_chance.limits, .by_numbers_and_second_chance.limits.numbers,
  .by_numbers_and_second_chance.limits.second_chance, .by_numbers_and_second_chance.limits.stay_at, .by_numbers_and_second_chance.loss,
  .by_numbers_and_second_chance.strategy, .by_numbers_and_second_chance.strategy.as_data, .by_numbers_and_second_chance.strategy.features,
  .by_numbers_and_second_chance.strategy.firings, .by_numbers_and_second_chance.strategy.hits, .by_numbers_and_second_chance.strategy.otherwise,
  .by_numbers_and_second_chance.strategy.rules, .by_numbers_and_second_chance.strategy.rules.conditions,
  .by_numbers_and_second_chance.strategy.rules.conditions.as_data, .by_numbers_and_second_chance.strategy.rules.conditions.cards,
  .by_numbers_and_second_chance.strategy.rules.conditions.feature, .by_numbers_and_second_chance.strategy.rules.conditions.high,
  .by_numbers_and_second_chance.strategy.rules.conditions.low, .by_numbers_and_second_chance.strategy.rules.conditions.mask,
  .by_numbers_and_second_chance.strategy.rules.conditions.met, .by_numbers_and_second_chance.strategy.rules.conditions.wanted,
  .by_numbers_and_second_chance.strategy.rules.matches, .by_numbers_and_second_chance.strategy.rules.then,
  .by_numbers_and_second_chance.value, .by_second_chance, .by_second_chance.expected_score, .by_second_chance.limits,
  .by_second_chance.limits.numbers, .by_second_chance.limits.second_chance, .by_second_chance.limits.stay_at,
  .by_second_chance.loss, .by_second_chance.strategy, .by_second_chance.strategy.as_data, .by_second_chance.strategy.features,
  .by_second_chance.strategy.firings, .by_second_chance.strategy.hits, .by_second_chance.strategy.otherwise,
  .by_second_chance.strategy.rules, .by_second_chance.strategy.rules.conditions, .by_second_chance.strategy.rules.conditions.as_data,
  .by_second_chance.strategy.rules.conditions.cards, .by_second_chance.strategy.rules.conditions.feature,
  .by_second_chance.strategy.rules.conditions.high, .by_second_chance.strategy.rules.conditions.low, .by_second_chance.strategy.rules.conditions.mask,
  .by_second_chance.strategy.rules.conditions.met, .by_second_chance.strategy.rules.conditions.wanted,
  .by_second_chance.strategy.rules.matches, .by_second_chance.strategy.rules.then, .by_second_chance.value,
  .chart, .chart.advice, .chart.hit, .chart.numbers, .chart.stay, .method, .optimal, .position, .stay_at,
  .stay_at.expected_score, .stay_at.loss, .stay_at.threshold, .stay_at.value, 0 position, chart, chart=True,
  exact, exact=False, include, position=None]
odds.flip7.verify: [.bust, .distribution, .expected_score, .flip7, .loss, .method, .mistakes, .mistakes.best,
  .mistakes.chosen, .mistakes.cost, .mistakes.hand, .mistakes.loss, .mistakes.reach, .mistakes.visits,
  .optimal, .other_mistakes_loss, .position, .value, .warnings, 0 strategy, 1 position, exact, exact=False,
  include, most_mistakes, most_mistakes=10, needs strategy, position=None]
odds.fliptoons.Context: [.assumptions, .button_face_down, .check_toons, .critics_choice, .dismissed, .left_out,
  .market, .most_shown, .opponents, .piles, .player_count, .prices, .replace, .scoring_assumptions, .seasons,
  .seen, .solo, .toon_cards, .toon_cards_after, .toon_deck]
odds.fliptoons.Context.__init__: [0 self, button_face_down, button_face_down=None, critics_choice, critics_choice=False,
  dismissed, dismissed=None, market, market=None, needs self, opponents, opponents=None, player_count,
  player_count=None, seasons, seasons=None, seen, seen=None, solo, solo=False, toon_deck, toon_deck=None]
odds.fliptoons.Context.assumptions: [0 self, 1 deck, needs deck, needs self]
odds.fliptoons.Context.check_toons: [0 self, 1 deck, 2 toons, 3 field, needs deck, needs field, needs
    self, needs toons]
odds.fliptoons.Context.most_shown: [0 self, 1 match, needs match, needs self]
odds.fliptoons.Context.piles: [0 self, needs self]
odds.fliptoons.Context.replace: [0 self, changes, needs changes, needs self]
odds.fliptoons.Context.scoring_assumptions: [0 self, 1 cards, needs cards, needs self]
odds.fliptoons.Context.toon_cards: [0 self, 1 deck, needs deck, needs self]
odds.fliptoons.Context.toon_cards_after: [0 self, 1 deck, 2 drawn, needs deck, needs drawn, needs self]
odds.fliptoons.MarketPosition: [.actions_left, .context, .context.assumptions, .context.button_face_down,
  .context.check_toons, .context.critics_choice, .context.dismissed, .context.left_out, .context.market,
  .context.most_shown, .context.opponents, .context.piles, .context.player_count, .context.prices, .context.replace,
  .context.scoring_assumptions, .context.seasons, .context.seen, .context.solo, .context.toon_cards, .context.toon_cards_after,
  .context.toon_deck, .deck, .face_up, .fame, .free_dismiss, .grid, .grid.column, .grid.face_up, .grid.gained,
  .grid.id, .grid.row, .grid.touches, .market, .other_dismissed, .pending, .prices, .shown, .smallest_deck,
  .stage]
odds.fliptoons.MarketPosition.__init__: [0 self, 1 deck, actions_left, actions_left=2, context, context=None,
  face_up, face_up=None, fame, free_dismiss, grid, grid=None, market, needs deck, needs fame, needs market,
  needs self, other_dismissed, pending, smallest_deck, smallest_deck=3]
odds.fliptoons.MarketPosition.stage: [0 self, needs self]
odds.fliptoons.Player: [.button_face_down, .deck, .dismissed]
odds.fliptoons.Player.__init__: [0 self, 1 deck, 2 dismissed, 3 button_face_down, button_face_down=None,
  dismissed=None, needs deck, needs self]
odds.fliptoons.Position: [.bottom_order, .cards_left, .context, .context.assumptions, .context.button_face_down,
  .context.check_toons, .context.critics_choice, .context.dismissed, .context.left_out, .context.market,
  .context.most_shown, .context.opponents, .context.piles, .context.player_count, .context.prices, .context.replace,
  .context.scoring_assumptions, .context.seasons, .context.seen, .context.solo, .context.toon_cards, .context.toon_cards_after,
  .context.toon_deck, .deck, .dismissed_in_flip, .flip, .flip_of_grid, .grid, .grid.column, .grid.face_up,
  .grid.gained, .grid.id, .grid.row, .grid.touches, .grid_cards, .order, .ordered_cards, .stacks, .toon_order]
odds.fliptoons.Position.__init__: [0 self, 1 deck, bottom_order, bottom_order=None, cards_left, cards_left=None,
  context, context=None, deck=None, dismissed_in_flip, dismissed_in_flip=None, grid, grid=None, needs
    self, order, order=None, toon_order, toon_order=None]
odds.fliptoons.Position.flip: [0 self, infer_rest, infer_rest=False, needs self]
odds.fliptoons.Position.flip_of_grid: [0 self, needs self]
odds.fliptoons.Table: [.context, .context.assumptions, .context.button_face_down, .context.check_toons,
  .context.critics_choice, .context.dismissed, .context.left_out, .context.market, .context.most_shown,
  .context.opponents, .context.piles, .context.player_count, .context.prices, .context.replace, .context.scoring_assumptions,
  .context.seasons, .context.seen, .context.solo, .context.toon_cards, .context.toon_cards_after, .context.toon_deck,
  .critics_choice, .finalists, .players, .players.button_face_down, .players.deck, .players.dismissed]
odds.fliptoons.Table.__init__: [0 self, 1 players, context, context=None, critics_choice, critics_choice=None,
  needs players, needs self]
odds.fliptoons.Table.finalists: [0 self, needs self]
odds.fliptoons.advise_market: [.method, .next_context, .next_context.assumptions, .next_context.button_face_down,
  .next_context.check_toons, .next_context.critics_choice, .next_context.dismissed, .next_context.left_out,
  .next_context.market, .next_context.most_shown, .next_context.opponents, .next_context.piles, .next_context.player_count,
  .next_context.prices, .next_context.replace, .next_context.scoring_assumptions, .next_context.seasons,
  .next_context.seen, .next_context.solo, .next_context.toon_cards, .next_context.toon_cards_after, .next_context.toon_deck,
  .objective, .objective.cards, .objective.critics_choice, .objective.opponents, .objective.opponents.button_face_down,
  .objective.opponents.deck, .objective.opponents.dismissed, .objective.opponents.refamed, .objective.target,
  .position, .position.actions_left, .position.context, .position.context.assumptions, .position.context.button_face_down,
  .position.context.check_toons, .position.context.critics_choice, .position.context.dismissed, .position.context.left_out,
  .position.context.market, .position.context.most_shown, .position.context.opponents, .position.context.piles,
  .position.context.player_count, .position.context.prices, .position.context.replace, .position.context.scoring_assumptions,
  .position.context.seasons, .position.context.seen, .position.context.solo, .position.context.toon_cards,
  .position.context.toon_cards_after, .position.context.toon_deck, .position.deck, .position.face_up,
  .position.fame, .position.free_dismiss, .position.grid, .position.grid.column, .position.grid.face_up,
  .position.grid.gained, .position.grid.id, .position.grid.row, .position.grid.touches, .position.market,
  .position.other_dismissed, .position.pending, .position.prices, .position.shown, .position.smallest_deck,
  .position.stage, .turns, .turns.actions, .turns.actions.action, .turns.actions.by, .turns.actions.card,
  .turns.actions.cost, .turns.actions.seat, .turns.actions.spot, .turns.actions.spot.column, .turns.actions.spot.row,
  .turns.actions.spot.touches, .turns.actions.to, .turns.deck, .turns.dismissed, .turns.gain, .turns.mean,
  .turns.parts, .turns.passes, .turns.spent, .turns.summary, .turns.value, 0 position, exact, exact=False,
  needs position, next_context, next_context=None, objective, objective=mean]
odds.fliptoons.advise_solo: [.best, .best.actions, .best.actions.action, .best.actions.by, .best.actions.card,
  .best.actions.cost, .best.actions.seat, .best.actions.spot, .best.actions.spot.column, .best.actions.spot.row,
  .best.actions.spot.touches, .best.actions.to, .best.deck, .best.dismissed, .best.mean, .best.parts,
  .best.passes, .best.spent, .best.summary, .best.toons_left, .best.win, .best.win_next_flip, .difficulty,
  .last_turn, .method, .position, .position.actions_left, .position.context, .position.context.assumptions,
  .position.context.button_face_down, .position.context.check_toons, .position.context.critics_choice,
  .position.context.dismissed, .position.context.left_out, .position.context.market, .position.context.most_shown,
  .position.context.opponents, .position.context.piles, .position.context.player_count, .position.context.prices,
  .position.context.replace, .position.context.scoring_assumptions, .position.context.seasons, .position.context.seen,
  .position.context.solo, .position.context.toon_cards, .position.context.toon_cards_after, .position.context.toon_deck,
  .position.deck, .position.face_up, .position.fame, .position.free_dismiss, .position.grid, .position.grid.column,
  .position.grid.face_up, .position.grid.gained, .position.grid.id, .position.grid.row, .position.grid.touches,
  .position.market, .position.other_dismissed, .position.pending, .position.prices, .position.shown, .position.smallest_deck,
  .position.stage, .toons_left, .turns, .turns.actions, .turns.actions.action, .turns.actions.by, .turns.actions.card,
  .turns.actions.cost, .turns.actions.seat, .turns.actions.spot, .turns.actions.spot.column, .turns.actions.spot.row,
  .turns.actions.spot.touches, .turns.actions.to, .turns.deck, .turns.dismissed, .turns.mean, .turns.parts,
  .turns.passes, .turns.spent, .turns.summary, .turns.toons_left, .turns.win, .turns.win_next_flip, .win,
  0 position, difficulty, difficulty=None, exact, exact=False, needs position, toons_left, toons_left=None]
odds.fliptoons.analyze: [.at_least, .cards, .cards.card, .cards.copies, .cards.worth, .distribution, .mean,
  .method, .position, .position.bottom_order, .position.cards_left, .position.context, .position.context.assumptions,
  .position.context.button_face_down, .position.context.check_toons, .position.context.critics_choice,
  .position.context.dismissed, .position.context.left_out, .position.context.market, .position.context.most_shown,
  .position.context.opponents, .position.context.piles, .position.context.player_count, .position.context.prices,
  .position.context.replace, .position.context.scoring_assumptions, .position.context.seasons, .position.context.seen,
  .position.context.solo, .position.context.toon_cards, .position.context.toon_cards_after, .position.context.toon_deck,
  .position.deck, .position.dismissed_in_flip, .position.flip, .position.flip_of_grid, .position.grid,
  .position.grid.column, .position.grid.face_up, .position.grid.gained, .position.grid.id, .position.grid.row,
  .position.grid.touches, .position.grid_cards, .position.order, .position.ordered_cards, .position.stacks,
  .position.toon_order, 0 position, exact, exact=False, include, needs position, targets]
odds.fliptoons.catalogue: [.aliases, .copies, .dismiss_cost, .effect, .fame, .id, .name, .rank, .season,
  .traits]
odds.fliptoons.final_flip: [.method, .players, .players.seat, .players.win, .position, .position.context,
  .position.context.assumptions, .position.context.button_face_down, .position.context.check_toons, .position.context.critics_choice,
  .position.context.dismissed, .position.context.left_out, .position.context.market, .position.context.most_shown,
  .position.context.opponents, .position.context.piles, .position.context.player_count, .position.context.prices,
  .position.context.replace, .position.context.scoring_assumptions, .position.context.seasons, .position.context.seen,
  .position.context.solo, .position.context.toon_cards, .position.context.toon_cards_after, .position.context.toon_deck,
  .position.critics_choice, .position.finalists, .position.players, .position.players.button_face_down,
  .position.players.deck, .position.players.dismissed, 0 table, exact, exact=False, needs table]
odds.fliptoons.score: [.cards_left, .dismissed_in_flip, .extras, .extras.fame, .extras.reason, .fame,
  .gained, .grid, .grid.cards, .grid.cards.face_up, .grid.cards.fame, .grid.cards.gained, .grid.cards.id,
  .grid.cards.reason, .grid.column, .grid.row, .method, .position, .position.bottom_order, .position.cards_left,
  .position.context, .position.context.assumptions, .position.context.button_face_down, .position.context.check_toons,
  .position.context.critics_choice, .position.context.dismissed, .position.context.left_out, .position.context.market,
  .position.context.most_shown, .position.context.opponents, .position.context.piles, .position.context.player_count,
  .position.context.prices, .position.context.replace, .position.context.scoring_assumptions, .position.context.seasons,
  .position.context.seen, .position.context.solo, .position.context.toon_cards, .position.context.toon_cards_after,
  .position.context.toon_deck, .position.deck, .position.dismissed_in_flip, .position.flip, .position.flip_of_grid,
  .position.grid, .position.grid.column, .position.grid.face_up, .position.grid.gained, .position.grid.id,
  .position.grid.row, .position.grid.touches, .position.grid_cards, .position.order, .position.ordered_cards,
  .position.stacks, .position.toon_order, 0 position, needs position]
odds.fliptoons.simulate_solo: [.difficulty, .games, .method, .player, .seasons, .win_rate, .wins, difficulty,
  difficulty=normal, games, games=100, player, player=advisor, progress, seasons, seed, seed=0]
odds.fliptoons.thresholds: [.best_size, .by_size, .by_size.deck, .by_size.dismiss, .by_size.proven, .by_size.size,
  .by_size.value, .cards, .cards.card, .cards.dismiss_gain, .cards.hire_gain, .hire_above, .method, .position,
  .position.context, .position.context.assumptions, .position.context.button_face_down, .position.context.check_toons,
  .position.context.critics_choice, .position.context.dismissed, .position.context.left_out, .position.context.market,
  .position.context.most_shown, .position.context.opponents, .position.context.piles, .position.context.player_count,
  .position.context.prices, .position.context.replace, .position.context.scoring_assumptions, .position.context.seasons,
  .position.context.seen, .position.context.solo, .position.context.toon_cards, .position.context.toon_cards_after,
  .position.context.toon_deck, .position.deck, .position.fame, .position.objective, .position.objective.cards,
  .position.objective.critics_choice, .position.objective.opponents, .position.objective.opponents.button_face_down,
  .position.objective.opponents.deck, .position.objective.opponents.dismissed, .position.objective.opponents.refamed,
  .position.objective.target, .position.smallest_deck, .reflip, .reflip_below, .reflip_better, .stop,
  .value, 0 deck, context, context=None, exact, exact=False, fame, fame=None, needs deck, objective, objective=mean,
  smallest_deck, smallest_deck=3]
odds.stopping.Program: [.ask, .ask_lines, .close]
odds.stopping.Program.__init__: [0 self, 1 command, hand_only, hand_only=False, needs command, needs self,
  timeout, timeout=10.0]
odds.stopping.Program.ask: [0 self, 1 question, needs question, needs self]
odds.stopping.Program.ask_lines: [0 self, 1 lines, needs lines, needs self]
odds.stopping.Program.close: [0 self, needs self]
odds.vengeance.Player: [.hand, .status]
odds.vengeance.Player.__init__: [0 self, 1 hand, needs self, status, status=active]
odds.vengeance.Position: [.actions, .brutal, .can_hit, .can_stay, .deck_count, .discards, .draw_pile,
  .forced_draws, .hand, .next_pile, .objective, .objective.start, .objective.target, .objective.worth,
  .objective.worths, .set_aside, .stay_pending, .table]
odds.vengeance.Position.__init__: [0 self, 1 hand, actions, actions=give_away, brutal, brutal=False, deck_count,
  deck_count=1, discards, draw_pile, draw_pile=None, forced_draws, forced_draws=0, needs self, objective,
  objective=expected_score, set_aside, stay_pending, stay_pending=False, table]
odds.vengeance.State: [.bust_next_card, .cards_left, .div_2, .hand, .holds, .lucky_13, .minus, .number_sum,
  .numbers, .one_card_gain, .points, .unlucky_7]
odds.vengeance.State.__init__: [0 self, 1 hand, 10 cards_left, 11 bust_next_card, 12 one_card_gain, 2
    holds, 3 numbers, 4 number_sum, 5 minus, 6 div_2, 7 unlucky_7, 8 lucky_13, 9 points, needs bust_next_card,
  needs cards_left, needs div_2, needs hand, needs holds, needs lucky_13, needs minus, needs number_sum,
  needs numbers, needs one_card_gain, needs points, needs self, needs unlucky_7]
odds.vengeance.Table: [.action_card, .brutal, .deck_count, .discards, .draw_pile, .me, .players, .players.hand,
  .players.status, .table]
odds.vengeance.Table.__init__: [0 self, 1 players, action_card, brutal, brutal=False, deck_count, deck_count=1,
  discards, draw_pile, draw_pile=None, me, me=0, needs action_card, needs players, needs self, table]
odds.vengeance.analyze: [.advice, .best, .bust_in_four, .bust_in_three, .bust_next_card, .hit, .method,
  .next_card, .next_card.busts, .next_card.card, .next_card.probability, .next_card.value, .outcomes,
  .outcomes.bust, .outcomes.distribution, .outcomes.expected_score, .outcomes.flip7, .outcomes.of_banking,
  .position, .position.actions, .position.brutal, .position.can_hit, .position.can_stay, .position.deck_count,
  .position.discards, .position.draw_pile, .position.forced_draws, .position.hand, .position.next_pile,
  .position.objective, .position.objective.start, .position.objective.target, .position.objective.worth,
  .position.objective.worths, .position.set_aside, .position.stay_pending, .position.table, .score, .stay,
  0 position, exact, exact=False, include, needs position]
odds.vengeance.score: [0 hand, brutal, brutal=False, needs hand]
odds.vengeance.targets: [.expected_scores, .method, .position, .position.action_card, .position.brutal,
  .position.deck_count, .position.discards, .position.draw_pile, .position.me, .position.players, .position.players.hand,
  .position.players.status, .position.table, .targets, .targets.busts, .targets.card, .targets.changes,
  .targets.flip7, .targets.gain, .targets.my_change, .targets.other_card, .targets.other_seat, .targets.seat,
  0 table, needs table]
odds.vengeance.thresholds: [.best_bust_chance, .best_bust_chance.expected_score, .best_bust_chance.loss,
  .best_bust_chance.threshold, .best_bust_chance.value, .best_stay_at, .best_stay_at.expected_score, .best_stay_at.loss,
  .best_stay_at.threshold, .best_stay_at.value, .break_even, .break_even.bonus, .break_even.crossing,
  .break_even.points, .bust_chance, .bust_chance.expected_score, .bust_chance.loss, .bust_chance.threshold,
  .bust_chance.value, .by_numbers, .by_numbers.expected_score, .by_numbers.limits, .by_numbers.limits.numbers,
  .by_numbers.limits.second_chance, .by_numbers.limits.stay_at, .by_numbers.loss, .by_numbers.strategy,
  .by_numbers.strategy.as_data, .by_numbers.strategy.features, .by_numbers.strategy.firings, .by_numbers.strategy.hits,
  .by_numbers.strategy.otherwise, .by_numbers.strategy.rules, .by_numbers.strategy.rules.conditions, .by_numbers.strategy.rules.conditions.as_data,
  .by_numbers.strategy.rules.conditions.cards, .by_numbers.strategy.rules.conditions.feature, .by_numbers.strategy.rules.conditions.high,
  .by_numbers.strategy.rules.conditions.low, .by_numbers.strategy.rules.conditions.mask, .by_numbers.strategy.rules.conditions.met,
  .by_numbers.strategy.rules.conditions.wanted, .by_numbers.strategy.rules.matches, .by_numbers.strategy.rules.then,
  .by_numbers.value, .by_numbers_and_second_chance, .by_numbers_and_second_chance.expected_score, .by_numbers_and_second_chance.limits,
  .by_numbers_and_second_chance.limits.numbers, .by_numbers_and_second_chance.limits.second_chance, .by_numbers_and_second_chance.limits.stay_at,
  .by_numbers_and_second_chance.loss, .by_numbers_and_second_chance.strategy, .by_numbers_and_second_chance.strategy.as_data,
  .by_numbers_and_second_chance.strategy.features, .by_numbers_and_second_chance.strategy.firings, .by_numbers_and_second_chance.strategy.hits,
  .by_numbers_and_second_chance.strategy.otherwise, .by_numbers_and_second_chance.strategy.rules, .by_numbers_and_second_chance.strategy.rules.conditions,
  .by_numbers_and_second_chance.strategy.rules.conditions.as_data, .by_numbers_and_second_chance.strategy.rules.conditions.cards,
  .by_numbers_and_second_chance.strategy.rules.conditions.feature, .by_numbers_and_second_chance.strategy.rules.conditions.high,
  .by_numbers_and_second_chance.strategy.rules.conditions.low, .by_numbers_and_second_chance.strategy.rules.conditions.mask,
  .by_numbers_and_second_chance.strategy.rules.conditions.met, .by_numbers_and_second_chance.strategy.rules.conditions.wanted,
  .by_numbers_and_second_chance.strategy.rules.matches, .by_numbers_and_second_chance.strategy.rules.then,
  .by_numbers_and_second_chance.value, .by_second_chance, .by_second_chance.expected_score, .by_second_chance.limits,
  .by_second_chance.limits.numbers, .by_second_chance.limits.second_chance, .by_second_chance.limits.stay_at,
  .by_second_chance.loss, .by_second_chance.strategy, .by_second_chance.strategy.as_data, .by_second_chance.strategy.features,
  .by_second_chance.strategy.firings, .by_second_chance.strategy.hits, .by_second_chance.strategy.otherwise,
  .by_second_chance.strategy.rules, .by_second_chance.strategy.rules.conditions, .by_second_chance.strategy.rules.conditions.as_data,
  .by_second_chance.strategy.rules.conditions.cards, .by_second_chance.strategy.rules.conditions.feature,
  .by_second_chance.strategy.rules.conditions.high, .by_second_chance.strategy.rules.conditions.low, .by_second_chance.strategy.rules.conditions.mask,
  .by_second_chance.strategy.rules.conditions.met, .by_second_chance.strategy.rules.conditions.wanted,
  .by_second_chance.strategy.rules.matches, .by_second_chance.strategy.rules.then, .by_second_chance.value,
  .chart, .chart.advice, .chart.hit, .chart.numbers, .chart.stay, .method, .optimal, .position, .stay_at,
  .stay_at.expected_score, .stay_at.loss, .stay_at.threshold, .stay_at.value, 0 position, chart, chart=True,
  exact, exact=False, include, position=None]
odds.vengeance.verify: [.bust, .distribution, .expected_score, .flip7, .loss, .method, .mistakes, .mistakes.best,
  .mistakes.chosen, .mistakes.cost, .mistakes.hand, .mistakes.loss, .mistakes.reach, .mistakes.visits,
  .optimal, .other_mistakes_loss, .position, .value, .warnings, 0 strategy, 1 position, exact, exact=False,
  include, most_mistakes, most_mistakes=10, needs strategy, position=None]
odds.zipdeck.CatchDeal: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .end, .players]
odds.zipdeck.CatchDeal.__init__: [0 self, 1 players, deck, deck=None, end, end=zip_alone, needs players,
  needs self]
odds.zipdeck.CatchDeal.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.CatchPosition: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .end, .hands, .to_move]
odds.zipdeck.CatchPosition.__init__: [0 self, 1 hands, deck, deck=None, end, end=zip_alone, needs hands,
  needs self, to_move, to_move=0]
odds.zipdeck.CatchPosition.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.Deck: [.assumed, .assuming, .assumptions, .cards, .reader, .unseen_kinds]
odds.zipdeck.Deck.__init__: [0 self, 1 cards, activity, activity=None, cards=None, gold, gold=None, needs
    self, shapes, shapes=None]
odds.zipdeck.Deck.assuming: [0 self, copies, needs copies, needs self]
odds.zipdeck.Deck.reader: [0 self, bare_numbers, bare_numbers=False, needs self]
odds.zipdeck.Deck.unseen_kinds: [0 self, 1 places, needs places, needs self]
odds.zipdeck.HiLoCall: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .row, .row_length, .seen]
odds.zipdeck.HiLoCall.__init__: [0 self, 1 row, deck, deck=None, needs self, row_length, row_length=7,
  seen]
odds.zipdeck.HiLoCall.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.HiLoHand: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .row_length]
odds.zipdeck.HiLoHand.__init__: [0 self, deck, deck=None, needs self, row_length, row_length=7]
odds.zipdeck.HiLoHand.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.HiLoMatch: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .hands_to_win, .row_length, .score]
odds.zipdeck.HiLoMatch.__init__: [0 self, 1 score, deck, deck=None, hands_to_win, hands_to_win=3, needs
    self, row_length, row_length=7]
odds.zipdeck.HiLoMatch.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.HiLoRow: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .row_length]
odds.zipdeck.HiLoRow.__init__: [0 self, deck, deck=None, needs self, row_length, row_length=7]
odds.zipdeck.HiLoRow.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.RainbowFinish: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .golds, .hand, .hidden, .seen, .turns]
odds.zipdeck.RainbowFinish.__init__: [0 self, 1 hand, deck, deck=None, golds, golds=0, hidden, hidden=0,
  needs hand, needs self, seen, turns, turns=1]
odds.zipdeck.RainbowFinish.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.RummyDiscard: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .hand, .hidden, .seen, .turns]
odds.zipdeck.RummyDiscard.__init__: [0 self, 1 hand, deck, deck=None, hidden, hidden=0, needs hand, needs
    self, seen, turns, turns=1]
odds.zipdeck.RummyDiscard.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.SnapFirstPile: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .match, .players]
odds.zipdeck.SnapFirstPile.__init__: [0 self, 1 players, deck, deck=None, match, match=number, needs players,
  needs self]
odds.zipdeck.SnapFirstPile.answer: [0 self, exact, exact=False, needs self]
odds.zipdeck.SnapNext: [.answer, .deck, .deck.assumed, .deck.assuming, .deck.assumptions, .deck.cards,
  .deck.reader, .deck.unseen_kinds, .match, .pile, .seen]
odds.zipdeck.SnapNext.__init__: [0 self, 1 pile, deck, deck=None, match, match=number, needs self, seen]
odds.zipdeck.SnapNext.answer: [0 self, exact, exact=False, needs self]
paths: [/, /docs/, /health, /icon.svg, /metrics, /openapi.yaml, /page.css, /page.js, /v1/batch, /v1/flip7/cards,
  /v1/flip7/challenge, /v1/flip7/check-sample, /v1/flip7/formulas, /v1/flip7/game, /v1/flip7/odds, /v1/flip7/review,
  /v1/flip7/thresholds, /v1/flip7/verify, /v1/fliptoons/cards, /v1/fliptoons/final-flip, /v1/fliptoons/market,
  /v1/fliptoons/odds, /v1/fliptoons/score, /v1/fliptoons/solo, /v1/fliptoons/thresholds, /v1/vengeance/cards,
  /v1/vengeance/odds, /v1/vengeance/targets, /v1/vengeance/thresholds, /v1/vengeance/verify, /v1/zip-deck/cards,
  /v1/zip-deck/catch, /v1/zip-deck/hi-lo, /v1/zip-deck/rainbow, /v1/zip-deck/rummy, /v1/zip-deck/snap,
  /widget.js]
settings: [cache_mb=64, heavy_solves=2, host=127.0.0.1, port=8000, queue=40, rate_limit=None, redis_url=None,
  request_log=True, trusted_proxies=0, workers=1]
warm-ups: [flip7, flip7-game, flip7-strategies, fliptoons, vengeance, zip-deck]
widget events: [odds-answer, odds-change, odds-error]
widget styles: [--flip-odds-accent, --flip-odds-bust, --flip-odds-font, --flip-odds-hit, --flip-odds-radius,
  --flip-odds-stay, --flip-odds-surface, --flip-odds-text]
