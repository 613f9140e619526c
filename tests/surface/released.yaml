Account: [cost, final, from_others, id, luck, seat, start]
Batch: [needs requests, requests]
BatchAnswer: [responses]
BatchResponse: [body, method, status, warnings]
Fault: [detail, field]
Flip7Card: [aliases, copies, effect, id, kind, kind=action, kind=modifier, kind=number, name]
Flip7Cards: [cards, method]
Flip7Cause: [code, detail, p_value]
Flip7Challenge: [advice, advice=hit, advice=stay, bust_next_card, hit, method, position, score, stay,
  warnings, win]
Flip7ChallengePosition: [deck_count, discards, draw_pile, forced_draws, freeze_pending, hand, round, rounds,
  table, target, total]
Flip7ChallengeRequest: [deck_count, discards, draw_pile, exact, forced_draws, freeze_pending, hand, include,
  include=fractions, round, rounds, table, target, total]
Flip7CompareRequest: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, forced_draws,
  freeze_pending, hand, most_hands, needs strategies, objective, piles, players, records, seed, strategies,
  table]
Flip7Comparison: [method, optimal, pairs, position, ranking, warnings]
Flip7Formula: [latex, substituted, substituted_latex, text, value]
Flip7Formulas: [break_even, bust_within, k, method, one_card_gain, position, symbols, warnings]
Flip7FormulasRequest: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, forced_draws,
  freeze_pending, hand, k, objective, table]
Flip7Game: [advice, hit, method, players, position, rollout, round, stay, targets, warnings]
Flip7GameRequest: [action_card, dealer, deck_count, discards, draw_pile, exact, include, include=fractions,
  include=rollout, include=round, me, players, record, reshuffled, table, target, turn]
Flip7HandGap: [better_loses, hand, mistake, mistake=hit, mistake=stay, worse_loses]
Flip7LoggedDecision: [actions, actions=give_away, actions=self, decision, decision=hit, decision=stay,
  deck_count, discards, draw_pile, forced_draws, freeze_pending, hand, needs decision, needs hand, objective,
  seen, table]
Flip7Misfit: [deviations, expected, high, low, observed]
Flip7NextCard: [busts, card, probability, value]
Flip7Odds: [advice, advice=hit, advice=stay, best, bust_in_three, bust_next_card, hit, method, next_card,
  outcomes, position, score, stay, warnings]
Flip7OddsRequest: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, exact, forced_draws,
  freeze_pending, hand, include, include=fractions, include=next_card, include=outcomes, objective, table]
Flip7Outcomes: [bust, distribution, expected_score, flip7]
Flip7Pair: [better, gap, hands, is_clear, worse]
Flip7Player: [forced_draws, freeze_pending, hand, id, score, status, status=active, status=busted, status=flip7,
  status=frozen, status=left, status=stayed, total]
Flip7PlayerRequest: [forced_draws, freeze_pending, hand, id, score, status, status=active, status=busted,
  status=flip7, status=frozen, status=left, status=stayed, total]
Flip7Position: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, forced_draws,
  freeze_pending, hand, objective, table]
Flip7Ranked: [bust, expected_score, flip7, loss, name, value]
Flip7RecordRequest: [dealer, deck_count, game, game=flip7, game=vengeance, moves, players, start, target,
  version]
Flip7Replay: [method, next, record, rounds, table, totals, warnings, winner]
Flip7ReplayRequest: [needs record, record]
Flip7Review: [decisions, method, mistakes, total_cost, warnings]
Flip7ReviewRequest: [actions, actions=give_away, actions=self, decisions, deck_count, include, include=fractions,
  needs decisions, objective]
Flip7ReviewedDecision: [advice, advice=hit, advice=stay, cost, decision, decision=hit, decision=stay,
  hand, hit, line, position, stay]
Flip7SampleCheck: [bins, causes, expected_score, fits, impossible, mean, method, most_off, p_value, position,
  significance, size, warnings]
Flip7SampleRequest: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, forced_draws,
  freeze_pending, hand, needs scores, needs strategy, objective, scores, significance, strategy, table]
Flip7Standing: [advice, bust_in_three, bust_next_card, hit, id, score, seat, status, status=active, status=busted,
  status=flip7, status=frozen, status=left, status=stayed, stay, win]
Flip7Symbol: [meaning, name, value]
Flip7Table: [action_card, dealer, deck_count, discards, draw_pile, me, players, reshuffled, table, target,
  turn]
Flip7TableRequest: [action_card, dealer, deck_count, discards, draw_pile, me, needs players, players,
  reshuffled, table, target, turn]
Flip7Target: [gain, id, seat, win]
Flip7Thresholds: [best_bust_chance, best_stay_at, break_even, bust_chance, by_numbers, by_numbers_and_second_chance,
  by_second_chance, chart, method, optimal, position, stay_at, warnings]
Flip7ThresholdsRequest: [actions, actions=give_away, actions=self, chart, deck_count, discards, draw_pile,
  exact, forced_draws, freeze_pending, hand, include, include=fractions, objective, table]
Flip7Verification: [bust, distribution, expected_score, flip7, loss, method, mistakes, optimal, other_mistakes_loss,
  piles, position, value, warnings]
Flip7VerifyRequest: [actions, actions=give_away, actions=self, deck_count, discards, draw_pile, exact,
  forced_draws, freeze_pending, hand, include, include=fractions, most_mistakes, needs strategy, objective,
  piles, players, records, seed, strategy, table]
FliptoonsCard: [aliases, copies, dismiss_cost, effect, fame, id, name, rank, season, traits, traits=big_button,
  traits=fish, traits=starter, traits=undismissable, traits=unflippable, traits=unreturnable]
FliptoonsCardGain: [card, dismiss_gain, hire_gain]
FliptoonsCardWorth: [card, copies, worth]
FliptoonsCards: [cards, method]
FliptoonsContestant: [deck, dismissed, fame]
FliptoonsContestantRequest: [deck, dismissed, fame, needs deck]
FliptoonsContext: [button_face_down, critics_choice, dismissed, market, opponents, player_count, seasons,
  seen, solo, toon_deck]
FliptoonsContextRequest: [button_face_down, critics_choice, dismissed, market, opponents, player_count,
  seasons, seen, solo, toon_deck]
FliptoonsDeckSize: [deck, dismiss, proven, size, value]
FliptoonsExtra: [fame, reason]
FliptoonsFinalFlip: [method, players, position]
FliptoonsFinalFlipRequest: [context, critics_choice, exact, needs players, players]
FliptoonsFinalTable: [context, critics_choice, players]
FliptoonsFinalist: [button_face_down, deck, dismissed]
FliptoonsFinalistRequest: [button_face_down, deck, dismissed, needs deck]
FliptoonsFlipSoFarRequest: [cards, context, deck, needs deck]
FliptoonsLegalPosition: [actions_left, context, deck, face_up, fame, free_dismiss, grid, market, other_dismissed,
  pending, smallest_deck]
FliptoonsLegalTurns: [method, position, turns]
FliptoonsLegalTurnsRequest: [actions_left, context, deck, face_up, fame, free_dismiss, grid, market, needs
    deck, needs fame, needs market, other_dismissed, pending, smallest_deck]
FliptoonsMarket: [method, position, redraws, turns]
FliptoonsMarketPosition: [actions_left, context, deck, face_up, fame, free_dismiss, grid, market, next_context,
  objective, other_dismissed, pending, smallest_deck]
FliptoonsMarketRequest: [actions_left, context, deck, exact, face_up, fame, free_dismiss, grid, market,
  needs deck, needs fame, needs market, next_context, objective, other_dismissed, pending, smallest_deck]
FliptoonsOdds: [at_least, cards, distribution, mean, method, position]
FliptoonsOddsRequest: [bottom_order, context, deck, exact, grid, include, include=fractions, include=worth,
  needs deck, order, targets, toon_order]
FliptoonsPlay: [actions, deck, dismissed, market, passes, resume, spent, summary]
FliptoonsPosition: [bottom_order, cards_left, context, deck, dismissed_in_flip, grid, order, toon_order]
FliptoonsProgress: [awaits, cards_left, deck, dismissed, dismissed_in_flip, extras, fame, gained, grid,
  if_least, legal, method, pending]
FliptoonsRace: [method, players, position, turns]
FliptoonsRacePosition: [actions_left, context, critics_choice, deck, face_up, fame, first_player, free_dismiss,
  grid, last_round, market, me, pending, players, smallest_deck, toons_left]
FliptoonsRaceRequest: [actions_left, context, critics_choice, deck, exact, face_up, fame, first_player,
  free_dismiss, grid, last_round, market, me, needs fame, needs market, needs players, pending, players,
  smallest_deck, toons_left]
FliptoonsRaceTurn: [actions, deck, dismissed, market, mean, passes, reach, resume, spent, summary, win]
FliptoonsRedraw: [actions, deck, dismissed, gain, market, passes, resume, spent, summary, value]
FliptoonsRedraws: [method, turns]
FliptoonsResume: [actions_left, face_up, fame, grid, pending, to_deal]
FliptoonsScore: [cards_left, dismissed_in_flip, extras, fame, gained, grid, method, position]
FliptoonsScoreRequest: [bottom_order, cards_left, context, deck, dismissed_in_flip, grid, order, toon_order]
FliptoonsScoredCard: [face_up, fame, gained, id, reason]
FliptoonsSeat: [seat, win]
FliptoonsSolo: [best, last_turn, method, position, turns, win]
FliptoonsSoloPosition: [actions_left, context, deck, difficulty, difficulty=easy, difficulty=hard, difficulty=normal,
  face_up, fame, free_dismiss, grid, market, pending, smallest_deck, toons_left]
FliptoonsSoloRequest: [actions_left, context, deck, difficulty, difficulty=easy, difficulty=hard, difficulty=normal,
  exact, face_up, fame, free_dismiss, grid, market, needs deck, needs fame, needs market, pending, smallest_deck,
  toons_left]
FliptoonsSoloTurn: [actions, deck, dismissed, market, mean, passes, resume, spent, summary, toons_left,
  win, win_next_flip]
FliptoonsSpace: [cards, column, row]
FliptoonsStep: [action, action=dismiss, action=give, action=hire, action=redraw, action=take, by, card,
  cards, column, cost, row, seat, to, to=deck, to=opponent, to=toon_deck]
FliptoonsThresholds: [best_size, by_size, cards, hire_above, method, position, reflip, reflip_below, reflip_better,
  stop, value]
FliptoonsThresholdsPosition: [context, deck, fame, objective, smallest_deck]
FliptoonsThresholdsRequest: [context, deck, exact, fame, needs deck, objective, smallest_deck]
FliptoonsTurn: [actions, deck, dismissed, gain, market, mean, passes, resume, spent, summary, value]
GET /health: []
GET /metrics: []
GET /openapi.yaml: []
GET /v1/flip7/cards: []
GET /v1/flip7/formulas: [actions, deck_count, discards, draw_pile, forced_draws, freeze_pending, hand,
  k, objective, table]
GET /v1/flip7/odds: [actions, deck_count, discards, draw_pile, exact, forced_draws, format, freeze_pending,
  hand, include, objective, table]
GET /v1/flip7/thresholds: [actions, chart, deck_count, discards, draw_pile, exact, forced_draws, format,
  freeze_pending, hand, include, objective, table]
GET /v1/fliptoons/cards: []
GET /v1/fliptoons/odds: [bottom_order, context, deck, exact, format, grid, include, needs deck, order,
  targets, toon_order]
GET /v1/fliptoons/thresholds: [context, deck, exact, fame, format, needs deck, objective, smallest_deck]
GET /v1/vengeance/cards: []
GET /v1/vengeance/odds: [actions, brutal, deck_count, discards, draw_pile, exact, forced_draws, format,
  hand, include, objective, set_aside, stay_pending, table]
GET /v1/vengeance/thresholds: [actions, brutal, chart, deck_count, discards, draw_pile, exact, forced_draws,
  format, hand, include, objective, set_aside, stay_pending, table]
GET /v1/zip-deck/cards: [activity, deck, gold, shapes]
GameReview: [method, mistakes, moves, players, warnings, winner]
Health: [status, status=ok, version, warming]
Method: [assumptions, kind, kind=estimate, kind=exact, kind=model, seed, trials]
Next: [awaits, awaits=card, awaits=choice, awaits=target, card, legal, seat]
POST /v1/batch: []
POST /v1/flip7/challenge: []
POST /v1/flip7/check-sample: []
POST /v1/flip7/compare: []
POST /v1/flip7/formulas: []
POST /v1/flip7/game: []
POST /v1/flip7/game-review: [format]
POST /v1/flip7/odds: [format]
POST /v1/flip7/replay: []
POST /v1/flip7/review: [format]
POST /v1/flip7/spelling: []
POST /v1/flip7/thresholds: [format]
POST /v1/flip7/verify: [format]
POST /v1/fliptoons/final-flip: []
POST /v1/fliptoons/flip: []
POST /v1/fliptoons/game: []
POST /v1/fliptoons/market: []
POST /v1/fliptoons/odds: [format]
POST /v1/fliptoons/score: []
POST /v1/fliptoons/solo: []
POST /v1/fliptoons/spelling: []
POST /v1/fliptoons/thresholds: [format]
POST /v1/fliptoons/turns: []
POST /v1/vengeance/game: []
POST /v1/vengeance/game-review: [format]
POST /v1/vengeance/odds: [format]
POST /v1/vengeance/replay: []
POST /v1/vengeance/spelling: []
POST /v1/vengeance/targets: []
POST /v1/vengeance/thresholds: [format]
POST /v1/vengeance/verify: [format]
POST /v1/zip-deck/catch: []
POST /v1/zip-deck/hi-lo: []
POST /v1/zip-deck/rainbow: []
POST /v1/zip-deck/rummy: []
POST /v1/zip-deck/snap: [format]
Probability: [fraction, high, low, value]
Problem: [code, detail, errors, status, title, type]
Rollout: [hit, method, players, stay, targets]
Round: [method, players]
RoundOdds: [bust, expected_score, flip7, seat]
Spelling: [cards, method, readings, warnings]
SpellingRequest: [cards, is_hand, needs cards]
Step: [best, cost, luck, move, number, round, seat, wins]
StoppingBreakEven: [bonus, crossing, points]
StoppingChartRow: [advice, advice=hit, advice=stay, hit, numbers, stay]
StoppingLimit: [numbers, second_chance, stay_at]
StoppingMistake: [best, best=hit, best=stay, chosen, chosen=hit, chosen=stay, cost, hand, loss, reach,
  visits]
StoppingThreshold: [expected_score, loss, threshold, value]
StoppingThresholdTable: [expected_score, limits, loss, strategy, value]
VengeanceGame: [advice, hit, method, players, position, rollout, round, stay, targets, warnings]
VengeanceGameRequest: [action_card, brutal, dealer, deck_count, discards, draw_pile, exact, include, include=fractions,
  include=rollout, include=round, me, players, record, reshuffled, table, target, turn]
VengeanceOdds: [advice, advice=hit, advice=stay, best, bust_in_four, bust_in_three, bust_next_card, hit,
  method, next_card, outcomes, position, score, stay, warnings]
VengeanceOddsRequest: [actions, actions=give_away, actions=self, brutal, deck_count, discards, draw_pile,
  exact, forced_draws, hand, include, include=fractions, include=next_card, include=outcomes, objective,
  set_aside, stay_pending, table]
VengeancePlayer: [hand, status, status=active, status=busted, status=stayed]
VengeancePlayerRequest: [hand, status, status=active, status=busted, status=stayed]
VengeancePosition: [actions, actions=give_away, actions=self, brutal, deck_count, discards, draw_pile,
  forced_draws, hand, objective, set_aside, stay_pending, table]
VengeanceRecordRequest: [brutal, dealer, deck_count, game, game=flip7, game=vengeance, moves, players,
  start, target, version]
VengeanceReplay: [method, next, record, rounds, table, totals, warnings, winner]
VengeanceReplayRequest: [needs record, record]
VengeanceSeat: [forced_draws, hand, id, score, status, status=active, status=busted, status=flip7, status=left,
  status=stayed, stay_pending, total]
VengeanceSeatRequest: [forced_draws, hand, id, score, status, status=active, status=busted, status=flip7,
  status=left, status=stayed, stay_pending, total]
VengeanceStanding: [advice, bust_next_card, hit, id, score, seat, status, status=active, status=busted,
  status=flip7, status=frozen, status=left, status=stayed, stay, win]
VengeanceTable: [action_card, action_card=discard, action_card=steal, action_card=swap, brutal, deck_count,
  discards, draw_pile, me, players, table]
VengeanceTarget: [card, gain, id, moves, seat, win]
VengeanceTargets: [expected_scores, method, position, targets, warnings]
VengeanceTargetsRequest: [action_card, action_card=discard, action_card=steal, action_card=swap, brutal,
  deck_count, discards, draw_pile, me, needs action_card, needs players, players, table]
VengeanceThresholds: [best_bust_chance, best_stay_at, break_even, bust_chance, by_numbers, by_numbers_and_second_chance,
  by_second_chance, chart, method, optimal, position, stay_at, warnings]
VengeanceThresholdsRequest: [actions, actions=give_away, actions=self, brutal, chart, deck_count, discards,
  draw_pile, exact, forced_draws, hand, include, include=fractions, objective, set_aside, stay_pending,
  table]
VengeanceUse: [busts, card, changes, flip7, gain, my_change, other_card, other_seat, seat]
VengeanceVerification: [bust, distribution, expected_score, flip7, loss, method, mistakes, optimal, other_mistakes_loss,
  position, value, warnings]
VengeanceVerifyRequest: [actions, actions=give_away, actions=self, brutal, deck_count, discards, draw_pile,
  exact, forced_draws, hand, include, include=fractions, most_mistakes, needs strategy, objective, set_aside,
  stay_pending, strategy, table]
VengeanceWholeTable: [action_card, brutal, dealer, deck_count, discards, draw_pile, me, players, reshuffled,
  table, target, turn]
VengeanceWholeTableRequest: [action_card, brutal, dealer, deck_count, discards, draw_pile, me, needs players,
  players, reshuffled, table, target, turn]
ZipdeckCalls: [higher, lower]
ZipdeckCard: [aliases, colour, copies, id, kind, kind=activity, kind=gold, kind=number, name, number,
  shape]
ZipdeckCards: [cards, method]
ZipdeckCatch: [method, position, question, win_by_seat]
ZipdeckCatchPosition: [deck, end, end=last_holder, end=zip_alone, hands, players, to_move]
ZipdeckCatchRequest: [activity, deck, end, end=last_holder, end=zip_alone, exact, gold, hands, needs question,
  players, question, question=catch_deal, question=catch_position, shapes, to_move]
ZipdeckDeckRequest: [activity, deck, gold, shapes]
ZipdeckHiLo: [best_call, drawn, method, next_card_safe, next_starter_wins, position, question, second,
  starter, win_row]
ZipdeckHiLoPosition: [deck, hands_to_win, row, row_length, score, seen]
ZipdeckHiLoRequest: [activity, deck, exact, gold, hands_to_win, needs question, question, question=hilo_call,
  question=hilo_hand, question=hilo_match, question=hilo_row, row, row_length, score, seen, shapes]
ZipdeckProspects: [finish, outs, won]
ZipdeckRainbow: [by_gold, by_rainbow, finish, method, missing, outs, position, question]
ZipdeckRainbowPosition: [deck, golds, hand, hidden, seen, turns]
ZipdeckRainbowRequest: [activity, deck, exact, gold, golds, hand, hidden, needs hand, question, question=rainbow_finish,
  seen, shapes, turns]
ZipdeckRummy: [best, discards, finish, method, outs, position, question, won]
ZipdeckRummyPosition: [deck, hand, hidden, seen, turns]
ZipdeckRummyRequest: [activity, deck, exact, gold, hand, hidden, needs hand, question, question=rummy_discard,
  seen, shapes, turns]
ZipdeckSnap: [expected_size, method, no_snap, position, question, snap, snap_at_size, taken_by_seat]
ZipdeckSnapPosition: [deck, match, match=colour, match=number, match=shape, pile, players, seen]
ZipdeckSnapRequest: [activity, deck, exact, gold, match, match=colour, match=number, match=shape, needs
    question, pile, players, question, question=snap_first_pile, question=snap_next, seen, shapes]
flip-odds: []
flip-odds arena: [--dask, --deck-count, --games, --json, --replay, --save, --seed, --target, --workers,
  needs players]
flip-odds challenge: [--deck-count, --discards, --draw-pile, --file, --hand, --json, --table, --target]
flip-odds check-sample: [--counts-cards, --deck-count, --discards, --draw-pile, --file, --hand, --hand-only,
  --json, --objective, --players, --strategy, --table]
flip-odds compare: [--counts-cards, --deck-count, --discards, --draw-pile, --file, --hand, --hand-only,
  --json, --most-hands, --objective, --piles, --players, --records, --seed, --table]
flip-odds flip7: [--deck-count, --discards, --draw-pile, --file, --format, --hand, --json, --objective,
  --players, --table]
flip-odds fliptoons: []
flip-odds fliptoons arena: [--dask, --difficulty, --games, --json, --season, --seed, --workers, needs
    players]
flip-odds fliptoons cards: [--file, --json]
flip-odds fliptoons final-flip: [--critics-choice, --file, --json, --players]
flip-odds fliptoons game: [--critics-choice, --face-up, --fame, --file, --grid, --json, --market, --players]
flip-odds fliptoons market: [--face-up, --fame, --file, --grid, --json, --market, --objective]
flip-odds fliptoons odds: [--file, --format, --grid, --json, --order]
flip-odds fliptoons score: [--file, --grid, --json, --order]
flip-odds fliptoons simulate: [--difficulty, --games, --json, --player, --season, --seed]
flip-odds fliptoons solo: [--difficulty, --face-up, --fame, --file, --grid, --json, --market]
flip-odds fliptoons thresholds: [--fame, --file, --format, --json, --objective]
flip-odds formulas: [--deck-count, --discards, --draw-pile, --file, --hand, --json, --objective, --players,
  --table]
flip-odds game: [--action-card, --deck-count, --discards, --draw-pile, --file, --json, --players, --record,
  --table, --target]
flip-odds game-review: [--brutal, --deck-count, --file, --format, --json, --players, --target]
flip-odds replay: [--brutal, --deck-count, --file, --json, --players, --target]
flip-odds review: [--deck-count, --file, --format, --json, --objective]
flip-odds serve: [--host, --port, --workers]
flip-odds thresholds: [--deck-count, --discards, --draw-pile, --file, --format, --hand, --json, --objective,
  --players, --table]
flip-odds vengeance: []
flip-odds vengeance arena: [--brutal, --dask, --deck-count, --games, --json, --replay, --save, --seed,
  --target, --workers, needs players]
flip-odds vengeance game: [--action-card, --brutal, --deck-count, --discards, --draw-pile, --file, --json,
  --players, --record, --table, --target]
flip-odds vengeance game-review: [--brutal, --deck-count, --file, --format, --json, --players, --target]
flip-odds vengeance odds: [--brutal, --deck-count, --discards, --draw-pile, --file, --format, --hand,
  --json, --objective, --players, --table]
flip-odds vengeance replay: [--brutal, --deck-count, --file, --json, --players, --target]
flip-odds vengeance targets: [--action-card, --brutal, --deck-count, --discards, --draw-pile, --file,
  --json, --players, --table]
flip-odds vengeance thresholds: [--brutal, --deck-count, --discards, --draw-pile, --file, --format, --hand,
  --json, --objective, --players, --table]
flip-odds vengeance verify: [--brutal, --counts-cards, --deck-count, --discards, --draw-pile, --file,
  --format, --hand, --hand-only, --json, --max-loss, --most-mistakes, --objective, --players, --strategy,
  --table]
flip-odds verify: [--counts-cards, --deck-count, --discards, --draw-pile, --file, --format, --hand, --hand-only,
  --json, --max-loss, --most-mistakes, --objective, --piles, --players, --records, --seed, --strategy,
  --table]
flip-odds warm-up: []
flip-odds zip-deck: []
flip-odds zip-deck cards: [--file, --json]
flip-odds zip-deck catch-deal: [--file, --json, --players]
flip-odds zip-deck catch-position: [--file, --json]
flip-odds zip-deck hilo-call: [--file, --json]
flip-odds zip-deck hilo-hand: [--file, --json]
flip-odds zip-deck hilo-match: [--file, --json]
flip-odds zip-deck rainbow-finish: [--file, --hand, --hidden, --json, --turns]
flip-odds zip-deck rummy-discard: [--file, --hand, --hidden, --json, --turns]
odds.flip7.Position: [actions, deck_count, discards, draw_pile, forced_draws, freeze_pending, hand, objective,
  table, warnings]
odds.flip7.State: [State.of(, bonus, bust_next_card, cards_left, discards, draw_pile, hand, holds, needs
    bonus, needs bust_next_card, needs cards_left, needs hand, needs holds, needs number_sum, needs numbers,
  needs one_card_gain, needs points, needs second_chance, needs x2, number_sum, numbers, one_card_gain,
  points, second_chance, x2]
odds.flip7.analyze: [exact, include, needs position, position]
odds.flip7.arena.Turn: [action_card, bonus, bust_next_card, cards_left, dealer, deck_count, discards,
  draw_pile, hand, holds, me, needs action_card, needs bonus, needs bust_next_card, needs cards_left,
  needs dealer, needs deck_count, needs discards, needs draw_pile, needs hand, needs holds, needs me,
  needs number_sum, needs numbers, needs one_card_gain, needs players, needs points, needs second_chance,
  needs target, needs targets, needs x2, number_sum, numbers, one_card_gain, players, points, record,
  second_chance, target, targets, x2]
odds.flip7.arena.play: [deck_count, executor, games, needs players, players, progress, seed, target]
odds.flip7.arena.replay: [deck_count, game, needs players, players, seed, target]
odds.flip7.arena.worst_game: [deck_count, executor, games, needs players, player, players, progress, seed,
  target]
odds.flip7.check_sample: [needs scores, needs strategy, position, scores, significance, strategy]
odds.flip7.compare: [needs strategies, piles, players, position, progress, records, seed, strategies]
odds.flip7.formulas: [k, needs position, position]
odds.flip7.game.Challenge: [deck_count, discards, draw_pile, forced_draws, freeze_pending, hand, position,
  round, rounds, table, target, total, warnings]
odds.flip7.game.Player: [forced_draws, freeze_pending, hand, id, score, status, total]
odds.flip7.game.Table: [action_card, dealer, deck_count, discards, draw_pile, me, needs players, players,
  reshuffled, table, target, turn, warnings]
odds.flip7.game.advise: [exact, include, me, needs table, table]
odds.flip7.game.advise_challenge: [challenge, exact, include, needs challenge]
odds.flip7.game.replay: [needs record, record]
odds.flip7.game.review: [needs record, progress, record]
odds.flip7.review: [actions, decisions, deck_count, include, needs decisions, objective]
odds.flip7.thresholds: [chart, exact, include, position]
odds.flip7.verify: [exact, include, needs strategy, piles, players, position, progress, records, seed,
  strategy]
odds.fliptoons.Context: [button_face_down, critics_choice, dismissed, market, opponents, player_count,
  seasons, seen, solo, toon_deck]
odds.fliptoons.MarketPosition: [actions_left, context, deck, face_up, fame, free_dismiss, grid, market,
  needs deck, needs fame, needs market, other_dismissed, pending, smallest_deck]
odds.fliptoons.Player: [button_face_down, deck, dismissed, needs deck]
odds.fliptoons.Position: [bottom_order, cards_left, context, deck, dismissed_in_flip, grid, order, toon_order]
odds.fliptoons.Table: [context, critics_choice, needs players, players]
odds.fliptoons.advise_game: [exact, needs position, position]
odds.fliptoons.advise_market: [exact, needs position, next_context, objective, position]
odds.fliptoons.advise_solo: [difficulty, exact, needs position, position, toons_left]
odds.fliptoons.analyze: [exact, include, needs position, position, targets]
odds.fliptoons.catalogue: []
odds.fliptoons.final_flip: [exact, needs table, table]
odds.fliptoons.score: [needs position, position]
odds.fliptoons.simulate: [difficulty, executor, games, needs players, players, progress, seasons, seed]
odds.fliptoons.simulate_solo: [difficulty, games, player, progress, seasons, seed]
odds.fliptoons.thresholds: [context, deck, exact, fame, needs deck, objective, smallest_deck]
odds.stopping.Program: [counts_cards, hand_only, needs command]
odds.vengeance.Player: [forced_draws, hand, id, score, status, stay_pending, total]
odds.vengeance.Position: [actions, brutal, deck_count, discards, draw_pile, forced_draws, hand, objective,
  set_aside, stay_pending, table, warnings]
odds.vengeance.State: [bust_next_card, cards_left, div_2, hand, holds, lucky_13, minus, needs bust_next_card,
  needs cards_left, needs div_2, needs hand, needs holds, needs lucky_13, needs minus, needs number_sum,
  needs numbers, needs one_card_gain, needs points, needs unlucky_7, number_sum, numbers, one_card_gain,
  points, unlucky_7]
odds.vengeance.Table: [action_card, brutal, dealer, deck_count, discards, draw_pile, me, needs action_card,
  needs players, players, reshuffled, table, target, turn, warnings]
odds.vengeance.analyze: [exact, include, needs position, position]
odds.vengeance.arena.Turn: [action_card, brutal, bust_next_card, cards_left, dealer, deck_count, discards,
  div_2, draw_pile, hand, holds, lucky_13, me, minus, needs action_card, needs brutal, needs bust_next_card,
  needs cards_left, needs dealer, needs deck_count, needs discards, needs div_2, needs draw_pile, needs
    hand, needs holds, needs lucky_13, needs me, needs minus, needs number_sum, needs numbers, needs one_card_gain,
  needs picks, needs players, needs points, needs target, needs targets, needs unlucky_7, number_sum,
  numbers, one_card_gain, picks, players, points, record, target, targets, unlucky_7]
odds.vengeance.arena.play: [brutal, deck_count, executor, games, needs players, players, progress, seed,
  target]
odds.vengeance.arena.replay: [brutal, deck_count, game, needs players, players, seed, target]
odds.vengeance.arena.worst_game: [brutal, deck_count, executor, games, needs players, player, players,
  progress, seed, target]
odds.vengeance.game.Player: [forced_draws, hand, id, score, status, stay_pending, total]
odds.vengeance.game.Table: [action_card, brutal, dealer, deck_count, discards, draw_pile, me, needs players,
  players, reshuffled, table, target, turn, warnings]
odds.vengeance.game.advise: [exact, include, me, needs table, table]
odds.vengeance.game.replay: [needs record, record]
odds.vengeance.game.review: [needs record, progress, record]
odds.vengeance.score: [brutal, hand, needs hand]
odds.vengeance.targets: [needs table, table]
odds.vengeance.thresholds: [chart, exact, include, position]
odds.vengeance.verify: [exact, include, needs strategy, position, strategy]
odds.zipdeck.CatchDeal: [.answer(, deck, end, needs players, players]
odds.zipdeck.CatchPosition: [.answer(, deck, end, hands, needs hands, to_move]
odds.zipdeck.Deck: [activity, assumptions, cards, gold, shapes]
odds.zipdeck.HiLoCall: [.answer(, deck, row, row_length, seen]
odds.zipdeck.HiLoHand: [.answer(, deck, row_length]
odds.zipdeck.HiLoMatch: [.answer(, deck, hands_to_win, row_length, score]
odds.zipdeck.HiLoRow: [.answer(, deck, row_length]
odds.zipdeck.RainbowFinish: [.answer(, deck, golds, hand, hidden, needs hand, seen, turns]
odds.zipdeck.RummyDiscard: [.answer(, deck, hand, hidden, needs hand, seen, turns]
odds.zipdeck.SnapFirstPile: [.answer(, deck, match, needs players, players]
odds.zipdeck.SnapNext: [.answer(, deck, match, pile, seen]
the service: [--flip-odds-accent, --flip-odds-bust, --flip-odds-font, --flip-odds-hit, --flip-odds-radius,
  --flip-odds-stay, --flip-odds-surface, --flip-odds-text, /health, /metrics, /openapi.yaml, /widget-fliptoons.js,
  /widget.d.ts, /widget.js, FLIP_ODDS_CACHE_MB, FLIP_ODDS_HEAVY_SOLVES, FLIP_ODDS_HOST, FLIP_ODDS_PORT,
  FLIP_ODDS_QUEUE, FLIP_ODDS_RATE_LIMIT, FLIP_ODDS_REDIS_URL, FLIP_ODDS_REQUEST_LOG, FLIP_ODDS_TRUSTED_PROXIES,
  FLIP_ODDS_WORKERS, odds-answer, odds-change, odds-error, odds-record]
