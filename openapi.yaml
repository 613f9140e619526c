# Written by `python -m service.contract`.
openapi: '3.1.0'
info:
  description: |
    Exact odds for Flip 7 (and With a Vengeance), FlipToons and Zip Deck. Unofficial: the games belong
    to their publishers. No key is needed, and any origin may call.

    - **Cards** are a list (`[3, 7, "x2"]`), counts (`{"12": 3}`) or one string (`"3 7 ×2"`), in any
      case and spacing. In a URL, write the +4 card as `plus4` or `%2B4`.
    - **A probability or expectation** is `{"value": 0.18681, "fraction": "17/91"}`. An estimate has
      `low` and `high`, its 95% interval, in place of `fraction`.
    - **`method`** says whether an answer is exact, a model or an estimate, and what it assumes. The
      same request always gets the same answer.
    - **Errors** are RFC 9457 problems, with a stable `code` and the field at fault. After a 429 or a
      503, wait for `Retry-After` seconds.
  license:
    name: MIT
    identifier: MIT
  title: Flip Odds
  version: '2.0.0'
servers:
- url: /
security: []
paths:
  /v1/flip7/odds:
    get:
      operationId: getFlip7Odds
      tags:
      - Flip 7
      summary: Hit or stay
      description: 'The chance to bust, and the value of hitting and of staying, to the end of the round.
        As CSV or SVG: the distribution of the score after a hit.'
      parameters:
      - name: hand
        in: query
        description: The cards in front of you.
        required: false
        schema:
          type: string
        example: '3,7,10'
      - name: table
        in: query
        description: Cards in front of the other players, which no reshuffle brings back this round.
        required: false
        schema:
          type: string
      - name: discards
        in: query
        description: The discard pile, which becomes the draw pile when that runs out.
        required: false
        schema:
          type: string
      - name: draw_pile
        in: query
        description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
        required: false
        schema:
          type: string
      - name: deck_count
        in: query
        description: How many decks are shuffled together.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2
          default: 1
      - name: actions
        in: query
        description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
          spare Second Chance. `self`: you are the last one in, so they all land on you.'
        required: false
        schema:
          type: string
          enum:
          - give_away
          - self
          default: give_away
      - name: forced_draws
        in: query
        description: Cards that you still owe to a Flip Three.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 18
          default: 0
      - name: freeze_pending
        in: query
        description: A Freeze on you waits behind the forced draws.
        required: false
        schema:
          type: boolean
          default: false
      - name: objective
        in: query
        description: 'What to maximise: the expected score, the chance to bank at least `reach`, or the
          expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
        required: false
        schema:
          type: string
      - name: rules
        in: query
        description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
        required: false
        schema:
          type: string
      - name: include
        in: query
        description: 'Extras: `fractions` (every value exactly), `outcomes` (how the round ends after
          a hit) and `next_card` (each card''s chance, and the value after it).'
        explode: false
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - fractions
            - outcomes
            - next_card
          maxItems: 20
          default: []
      - name: exact
        in: query
        description: Refuse with `over_budget` where the answer would be an estimate.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Odds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: hit
                    score: 20
                    bust_next_card:
                      value: 0.18681318681318682
                      fraction: '17/91'
                    bust_in_three:
                      value: 0.5670535457052311
                      fraction: '137777/242970'
                    stay:
                      value: 20.0
                    hit:
                      value: 23.517149548519
                    best:
                      value: 23.517149548519
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postFlip7Odds
      tags:
      - Flip 7
      summary: Hit or stay
      description: 'The chance to bust, and the value of hitting and of staying, to the end of the round.
        As CSV or SVG: the distribution of the score after a hit.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7OddsRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Odds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: hit
                    score: 20
                    bust_next_card:
                      value: 0.18681318681318682
                      fraction: '17/91'
                    bust_in_three:
                      value: 0.5670535457052311
                      fraction: '137777/242970'
                    stay:
                      value: 20.0
                    hit:
                      value: 23.517149548519
                    best:
                      value: 23.517149548519
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/thresholds:
    get:
      operationId: getFlip7Thresholds
      tags:
      - Flip 7
      summary: When to stay
      description: 'The exact worth of every rule that stays at N points, of rules on the bust chance
        and of thresholds by the cards held, each beside best play; this hand''s break-even bonus; and
        the chart of best play. As CSV: that chart, or with `chart` false the rules on points. As SVG:
        the rules on points.'
      parameters:
      - name: hand
        in: query
        description: The cards in front of you.
        required: false
        schema:
          type: string
        example: '1,3,7,10'
      - name: table
        in: query
        description: Cards in front of the other players, which no reshuffle brings back this round.
        required: false
        schema:
          type: string
      - name: discards
        in: query
        description: The discard pile, which becomes the draw pile when that runs out.
        required: false
        schema:
          type: string
      - name: draw_pile
        in: query
        description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
        required: false
        schema:
          type: string
      - name: deck_count
        in: query
        description: How many decks are shuffled together.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2
          default: 1
      - name: actions
        in: query
        description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
          spare Second Chance. `self`: you are the last one in, so they all land on you.'
        required: false
        schema:
          type: string
          enum:
          - give_away
          - self
          default: give_away
      - name: forced_draws
        in: query
        description: Cards that you still owe to a Flip Three.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 18
          default: 0
      - name: freeze_pending
        in: query
        description: A Freeze on you waits behind the forced draws.
        required: false
        schema:
          type: boolean
          default: false
      - name: objective
        in: query
        description: 'What to maximise: the expected score, the chance to bank at least `reach`, or the
          expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
        required: false
        schema:
          type: string
      - name: rules
        in: query
        description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
        required: false
        schema:
          type: string
      - name: include
        in: query
        description: 'Extras: `fractions`, for the best rules, and for all where that is quick.'
        explode: false
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          default: []
      - name: chart
        in: query
        description: Whether to chart best play for every set of numbers.
        required: false
        schema:
          type: boolean
          default: true
        example: false
      - name: exact
        in: query
        description: Refuse with `over_budget` where the answer would be an estimate.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Thresholds'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    optimal:
                      value: 24.702678551411
                    best_stay_at:
                      value:
                        value: 23.747654321863
                      expected_score:
                        value: 23.747654321863
                      loss:
                        value: 0.955024229548
                      threshold: 29
                    best_bust_chance:
                      value:
                        value: 24.319196461879
                      expected_score:
                        value: 24.319196461879
                      loss:
                        value: 0.383482089532
                      threshold: 0.26
                    by_numbers:
                      value:
                        value: 24.265403088222
                      expected_score:
                        value: 24.265403088222
                      loss:
                        value: 0.437275463189
                      limits:
                      - numbers: 4
                        stay_at: null
                      - numbers: 5
                        stay_at: 29
                      - numbers: 6
                        stay_at: 38
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            points:
                              min: 38
                          then: stay
                        otherwise: hit
                    by_second_chance:
                      value:
                        value: 24.247734887171
                      expected_score:
                        value: 24.247734887171
                      loss:
                        value: 0.45494366424
                      limits:
                      - second_chance: false
                        stay_at: 29
                      - second_chance: true
                        stay_at: null
                      strategy:
                        rules:
                        - if:
                            second_chance: false
                            points:
                              min: 29
                          then: stay
                        otherwise: hit
                    by_numbers_and_second_chance:
                      value:
                        value: 24.673863138259
                      expected_score:
                        value: 24.673863138259
                      loss:
                        value: 0.028815413152
                      limits:
                      - numbers: 4
                        second_chance: false
                        stay_at: 63
                      - numbers: 4
                        second_chance: true
                        stay_at: null
                      - numbers: 5
                        second_chance: false
                        stay_at: 29
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 4
                              max: 4
                            second_chance: false
                            points:
                              min: 63
                          then: stay
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            second_chance: false
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            second_chance: false
                            points:
                              min: 37
                          then: stay
                        otherwise: hit
                    break_even:
                      bonus: 15
                      points: 36
                      crossing:
                        value: 14.617001138151
                    stay_at:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 2
                    bust_chance:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.05
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.15
                    chart: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                      - Each table of thresholds is the best that a search found. Its value is exact,
                        but no other table is proved worse.
                    position:
                      hand:
                      - '1'
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postFlip7Thresholds
      tags:
      - Flip 7
      summary: When to stay
      description: 'The exact worth of every rule that stays at N points, of rules on the bust chance
        and of thresholds by the cards held, each beside best play; this hand''s break-even bonus; and
        the chart of best play. As CSV: that chart, or with `chart` false the rules on points. As SVG:
        the rules on points.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7ThresholdsRequest'
            examples:
              example:
                value:
                  hand:
                  - 1
                  - 3
                  - 7
                  - 10
                  chart: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Thresholds'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    optimal:
                      value: 24.702678551411
                    best_stay_at:
                      value:
                        value: 23.747654321863
                      expected_score:
                        value: 23.747654321863
                      loss:
                        value: 0.955024229548
                      threshold: 29
                    best_bust_chance:
                      value:
                        value: 24.319196461879
                      expected_score:
                        value: 24.319196461879
                      loss:
                        value: 0.383482089532
                      threshold: 0.26
                    by_numbers:
                      value:
                        value: 24.265403088222
                      expected_score:
                        value: 24.265403088222
                      loss:
                        value: 0.437275463189
                      limits:
                      - numbers: 4
                        stay_at: null
                      - numbers: 5
                        stay_at: 29
                      - numbers: 6
                        stay_at: 38
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            points:
                              min: 38
                          then: stay
                        otherwise: hit
                    by_second_chance:
                      value:
                        value: 24.247734887171
                      expected_score:
                        value: 24.247734887171
                      loss:
                        value: 0.45494366424
                      limits:
                      - second_chance: false
                        stay_at: 29
                      - second_chance: true
                        stay_at: null
                      strategy:
                        rules:
                        - if:
                            second_chance: false
                            points:
                              min: 29
                          then: stay
                        otherwise: hit
                    by_numbers_and_second_chance:
                      value:
                        value: 24.673863138259
                      expected_score:
                        value: 24.673863138259
                      loss:
                        value: 0.028815413152
                      limits:
                      - numbers: 4
                        second_chance: false
                        stay_at: 63
                      - numbers: 4
                        second_chance: true
                        stay_at: null
                      - numbers: 5
                        second_chance: false
                        stay_at: 29
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 4
                              max: 4
                            second_chance: false
                            points:
                              min: 63
                          then: stay
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            second_chance: false
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            second_chance: false
                            points:
                              min: 37
                          then: stay
                        otherwise: hit
                    break_even:
                      bonus: 15
                      points: 36
                      crossing:
                        value: 14.617001138151
                    stay_at:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 2
                    bust_chance:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.05
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 3.702678551411
                      threshold: 0.15
                    chart: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                      - Each table of thresholds is the best that a search found. Its value is exact,
                        but no other table is proved worse.
                    position:
                      hand:
                      - '1'
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/verify:
    post:
      operationId: postFlip7Verify
      tags:
      - Flip 7
      summary: Verify a strategy
      description: 'A strategy''s exact worth, its loss against best play, and the hands with which it
        loses most. With `piles`, `players` or `records`: the mean over the piles that real rounds begin
        with. As CSV or SVG: the distribution of its score.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7VerifyRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
                  strategy:
                    stay_at: 25
                  most_mistakes: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Verification'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    value:
                      value: 22.865300625688
                    optimal:
                      value: 23.517149548519
                    loss:
                      value: 0.651848922831
                    expected_score:
                      value: 22.865300625688
                    bust:
                      value: 0.2287099600163
                    flip7:
                      value: 1.6971894739889e-05
                    mistakes:
                    - hand:
                      - '3'
                      - '7'
                      - '10'
                      - x2
                      chosen: stay
                      best: hit
                      reach:
                        value: 0.011853315268269
                      visits:
                        value: 0.011853315268269
                      cost:
                        value: 5.7059013488503
                      loss:
                        value: 0.067633847577563
                    - hand:
                      - '3'
                      - '7'
                      - '10'
                      - '12'
                      - second_chance
                      chosen: stay
                      best: hit
                      reach:
                        value: 0.0051908648005518
                      visits:
                        value: 0.0051908648005518
                      cost:
                        value: 12.225783623545
                      loss:
                        value: 0.063462389870621
                    other_mistakes_loss:
                      value: 0.52075268538331
                    warnings: []
                    distribution:
                    - score: 0
                      probability:
                        value: 0.2287099600163
                    - score: 25
                      probability:
                        value: 0.063804200554424
                    - score: 26
                      probability:
                        value: 0.092611060613612
                    - score: 27
                      probability:
                        value: 0.0035349215848352
                    - score: 28
                      probability:
                        value: 0.11664146127399
                    - score: 29
                      probability:
                        value: 0.11745987769318
                    - score: 30
                      probability:
                        value: 0.023720925364088
                    - score: 31
                      probability:
                        value: 0.1413693618709
                    - score: 32
                      probability:
                        value: 0.15878977533075
                    - score: 33
                      probability:
                        value: 0.014313394727067
                    - score: 34
                      probability:
                        value: 0.00661799214541
                    - score: 35
                      probability:
                        value: 0.008935651624668
                    - score: 36
                      probability:
                        value: 0.0095912619518491
                    - score: 40
                      probability:
                        value: 0.012439832227407
                    - score: 42
                      probability:
                        value: 0.00031699373674839
                    - score: 43
                      probability:
                        value: 1.5428995218081e-06
                    - score: 44
                      probability:
                        value: 0.00047985937006652
                    - score: 46
                      probability:
                        value: 1.8852035751941e-05
                    - score: 47
                      probability:
                        value: 2.7772191392546e-06
                    - score: 48
                      probability:
                        value: 0.00063320042249676
                    - score: 49
                      probability:
                        value: 3.3943789479778e-06
                    - score: 50
                      probability:
                        value: 3.7029588523394e-06
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/compare:
    post:
      operationId: postFlip7Compare
      tags:
      - Flip 7
      summary: Compare strategies
      description: Ranks strategies, and finds the hands with which each two differ most. With `piles`,
        `players` or `records`, all play the same real piles, and each gap has a paired interval. Otherwise
        they are solved from one position.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7CompareRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
                  strategies:
                  - tally
                  - stay_at: 25
                  most_hands: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Comparison'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    ranking:
                    - name: tally
                      value:
                        value: 23.4699353532
                      loss:
                        value: 0.047214195319
                      expected_score:
                        value: 23.4699353532
                      bust:
                        value: 0.24336026436248
                      flip7:
                        value: 0.009398318943814
                    - name: stay at 25 points
                      value:
                        value: 22.865300625688
                      loss:
                        value: 0.651848922831
                      expected_score:
                        value: 22.865300625688
                      bust:
                        value: 0.2287099600163
                      flip7:
                        value: 1.6971894739889e-05
                    optimal:
                      value: 23.517149548519
                    pairs:
                    - better: tally
                      worse: stay at 25 points
                      gap:
                        value: 0.604634727512
                      is_clear: true
                      hands:
                      - hand:
                        - '3'
                        - '7'
                        - '10'
                        - x2
                        mistake: stay
                        better_loses:
                          value: 0.0
                        worse_loses:
                          value: 0.067633847577563
                      - hand:
                        - '3'
                        - '7'
                        - '10'
                        - '12'
                        - second_chance
                        mistake: stay
                        better_loses:
                          value: 0.0
                        worse_loses:
                          value: 0.063462389870621
                    warnings: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/check-sample:
    post:
      operationId: postFlip7CheckSample
      tags:
      - Flip 7
      summary: Check a simulator
      description: 'Whether the scores from your own simulator fit the exact distribution. Every score
        must come from the same position: the log of a game with several players is no such sample. After
        a misfit, it names the usual faults that would explain it.'
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7SampleRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
                  draw_pile:
                  - 2
                  - 7
                  - 12
                  - 12
                  strategy:
                    stay_at: 21
                  scores:
                    '0': 2460
                    '22': 2533
                    '32': 5007
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7SampleCheck'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    fits: true
                    p_value: 0.5811769542995437
                    significance: 0.01
                    size: 10000
                    bins: 3
                    mean:
                      value: 21.595
                      low: 21.33885786744292
                      high: 21.85114213255708
                    expected_score:
                      value: 21.5
                    most_off:
                    - low: 0
                      high: 0
                      observed: 2460
                      expected: 2500
                      deviations: -0.9237604307034013
                    - low: 22
                      high: 22
                      observed: 2533
                      expected: 2500
                      deviations: 0.762102355330306
                    - low: 32
                      high: 32
                      observed: 5007
                      expected: 5000
                      deviations: 0.14
                    impossible: []
                    causes: []
                    warnings: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
                      - Each score is from a round of its own, played alone from this position on a fresh
                        shuffle.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '2': 1
                        '7': 1
                        '12': 2
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/review:
    post:
      operationId: postFlip7Review
      tags:
      - Flip 7
      summary: Review a log
      description: 'What each hit or stay in a log cost against best play, and the total. The log is JSON,
        or CSV with the columns `hand`, `seen` and `decision`. As CSV: a row for each decision.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7ReviewRequest'
            examples:
              example:
                value:
                  decisions:
                  - hand:
                    - 3
                    - 7
                    - 10
                    decision: stay
                  - hand:
                    - 9
                    - 11
                    - 12
                    seen:
                    - 12
                    - 12
                    - 5
                    decision: hit
          text/csv:
            schema:
              type: string
              description: A table. Other fields go in the query.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Review'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    total_cost:
                      value: 8.865920693146
                    mistakes: 2
                    decisions:
                    - hand:
                      - '3'
                      - '7'
                      - '10'
                      decision: stay
                      advice: hit
                      cost:
                        value: 3.517149548519
                      hit:
                        value: 23.517149548519
                      stay:
                        value: 20.0
                      position:
                        hand:
                        - '3'
                        - '7'
                        - '10'
                        table: []
                        discards: []
                        draw_pile:
                          '0': 1
                          '1': 1
                          '2': 2
                          '3': 2
                          '4': 4
                          '5': 5
                          '6': 6
                          '7': 6
                          '8': 8
                          '9': 9
                          '10': 9
                          '11': 11
                          '12': 12
                          '+2': 1
                          '+4': 1
                          '+6': 1
                          '+8': 1
                          '+10': 1
                          x2: 1
                          freeze: 3
                          flip_three: 3
                          second_chance: 3
                        deck_count: 1
                        actions: give_away
                        forced_draws: 0
                        freeze_pending: false
                        objective: expected_score
                    - hand:
                      - '9'
                      - '11'
                      - '12'
                      decision: hit
                      advice: stay
                      cost:
                        value: 5.348771144627
                      hit:
                        value: 26.651228855373
                      stay:
                        value: 32.0
                      position:
                        hand:
                        - '9'
                        - '11'
                        - '12'
                        table:
                        - '5'
                        - '12'
                        - '12'
                        discards: []
                        draw_pile:
                          '0': 1
                          '1': 1
                          '2': 2
                          '3': 3
                          '4': 4
                          '5': 4
                          '6': 6
                          '7': 7
                          '8': 8
                          '9': 8
                          '10': 10
                          '11': 10
                          '12': 9
                          '+2': 1
                          '+4': 1
                          '+6': 1
                          '+8': 1
                          '+10': 1
                          x2: 1
                          freeze: 3
                          flip_three: 3
                          second_chance: 3
                        deck_count: 1
                        actions: give_away
                        forced_draws: 0
                        freeze_pending: false
                        objective: expected_score
                    warnings: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every Freeze, Flip Three and spare Second Chance to another player.
                      - No one else draws a card, aims an action at you or ends the round.
            text/csv:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/formulas:
    get:
      operationId: getFlip7Formulas
      tags:
      - Flip 7
      summary: The odds as formulas
      description: The bust chance within k cards, the one-card gain and the break-even score, derived
        in the counts of the draw pile, as text and LaTeX, and then worked out.
      parameters:
      - name: hand
        in: query
        description: The cards in front of you.
        required: false
        schema:
          type: string
        example: '3,7,10'
      - name: table
        in: query
        description: Cards in front of the other players, which no reshuffle brings back this round.
        required: false
        schema:
          type: string
      - name: discards
        in: query
        description: The discard pile, which becomes the draw pile when that runs out.
        required: false
        schema:
          type: string
      - name: draw_pile
        in: query
        description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
        required: false
        schema:
          type: string
      - name: deck_count
        in: query
        description: How many decks are shuffled together.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2
          default: 1
      - name: actions
        in: query
        description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
          spare Second Chance. `self`: you are the last one in, so they all land on you.'
        required: false
        schema:
          type: string
          enum:
          - give_away
          - self
          default: give_away
      - name: forced_draws
        in: query
        description: Cards that you still owe to a Flip Three.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 18
          default: 0
      - name: freeze_pending
        in: query
        description: A Freeze on you waits behind the forced draws.
        required: false
        schema:
          type: boolean
          default: false
      - name: objective
        in: query
        description: 'What to maximise: the expected score, the chance to bank at least `reach`, or the
          expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
        required: false
        schema:
          type: string
      - name: rules
        in: query
        description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
        required: false
        schema:
          type: string
      - name: k
        in: query
        description: How many cards `bust_within` covers. A Flip Three is 3.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 7
          default: 3
        example: 2
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Formulas'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    k: 2
                    bust_within:
                      text: d/n + (b*d + d*f_1 + f_2)/(n*(n - 1))
                      latex: \frac{d}{n} + \frac{b d + d f_{1} + f_{2}}{n \left(n - 1\right)}
                      substituted: '17/91 + (12*17 + 17*59 + 434)/(91*(91 - 1))'
                      substituted_latex: \frac{17}{91} + \frac{12 \cdot 17 + 17 \cdot 59 + 434}{91 \cdot
                        \left(91 - 1\right)}
                      value:
                        value: 0.3871794871794872
                        fraction: '151/390'
                    one_card_gain:
                      text: (c_1 + 11*c_11 + 12*c_12 + 2*c_2 + 4*c_4 + 5*c_5 + 6*c_6 + 8*c_8 + 9*c_9 +
                        10*c_plus10 + 2*c_plus2 + 4*c_plus4 + 6*c_plus6 + 8*c_plus8 + c_x2*t - d*p)/n
                      latex: \frac{c_{1} + 11 c_{11} + 12 c_{12} + 2 c_{2} + 4 c_{4} + 5 c_{5} + 6 c_{6}
                        + 8 c_{8} + 9 c_{9} + 10 c_{plus10} + 2 c_{plus2} + 4 c_{plus4} + 6 c_{plus6}
                        + 8 c_{plus8} + c_{x2} t - d p}{n}
                      substituted: (1 + 11*11 + 12*12 + 2*2 + 4*4 + 5*5 + 6*6 + 8*8 + 9*9 + 10*1 + 2*1
                        + 4*1 + 6*1 + 8*1 + 1*20 - 17*20)/91
                      substituted_latex: \frac{1 + 11 \cdot 11 + 12 \cdot 12 + 2 \cdot 2 + 4 \cdot 4 +
                        5 \cdot 5 + 6 \cdot 6 + 8 \cdot 8 + 9 \cdot 9 + 10 \cdot 1 + 2 \cdot 1 + 4 \cdot
                        1 + 6 \cdot 1 + 8 \cdot 1 + 1 \cdot 20 - 17 \cdot 20}{91}
                      value:
                        value: 2.21978021978022
                        fraction: '202/91'
                    break_even:
                      text: (c_1 + 11*c_11 + 12*c_12 + 2*c_2 + 4*c_4 + 5*c_5 + 6*c_6 + 8*c_8 + 9*c_9 +
                        10*c_plus10 + 2*c_plus2 + 4*c_plus4 + 6*c_plus6 + 8*c_plus8 + c_x2*t)/d
                      latex: \frac{c_{1} + 11 c_{11} + 12 c_{12} + 2 c_{2} + 4 c_{4} + 5 c_{5} + 6 c_{6}
                        + 8 c_{8} + 9 c_{9} + 10 c_{plus10} + 2 c_{plus2} + 4 c_{plus4} + 6 c_{plus6}
                        + 8 c_{plus8} + c_{x2} t}{d}
                      substituted: (1 + 11*11 + 12*12 + 2*2 + 4*4 + 5*5 + 6*6 + 8*8 + 9*9 + 10*1 + 2*1
                        + 4*1 + 6*1 + 8*1 + 1*20)/17
                      substituted_latex: \frac{1 + 11 \cdot 11 + 12 \cdot 12 + 2 \cdot 2 + 4 \cdot 4 +
                        5 \cdot 5 + 6 \cdot 6 + 8 \cdot 8 + 9 \cdot 9 + 10 \cdot 1 + 2 \cdot 1 + 4 \cdot
                        1 + 6 \cdot 1 + 8 \cdot 1 + 1 \cdot 20}{17}
                      value:
                        value: 31.88235294117647
                        fraction: '542/17'
                    symbols:
                    - name: n
                      meaning: cards in the draw pile
                      value: 91
                    - name: d
                      meaning: 'copies of the numbers held: c_3 + c_7 + c_10'
                      value: 17
                    - name: b
                      meaning: modifiers, Freezes and Flip Threes in the pile
                      value: 12
                    - name: f_1
                      meaning: the sum of c over the count c of each number not held
                      value: 59
                    - name: f_2
                      meaning: the sum of c*(c - 1) over the count c of each number not held
                      value: 434
                    - name: p
                      meaning: the score on staying now
                      value: 20
                    - name: t
                      meaning: the sum of the numbers held
                      value: 20
                    - name: c_1
                      meaning: copies of 1 in the pile
                      value: 1
                    - name: c_2
                      meaning: copies of 2 in the pile
                      value: 2
                    - name: c_4
                      meaning: copies of 4 in the pile
                      value: 4
                    - name: c_5
                      meaning: copies of 5 in the pile
                      value: 5
                    - name: c_6
                      meaning: copies of 6 in the pile
                      value: 6
                    - name: c_8
                      meaning: copies of 8 in the pile
                      value: 8
                    - name: c_9
                      meaning: copies of 9 in the pile
                      value: 9
                    - name: c_11
                      meaning: copies of 11 in the pile
                      value: 11
                    - name: c_12
                      meaning: copies of 12 in the pile
                      value: 12
                    - name: c_plus2
                      meaning: copies of +2 in the pile
                      value: 1
                    - name: c_plus4
                      meaning: copies of +4 in the pile
                      value: 1
                    - name: c_plus6
                      meaning: copies of +6 in the pile
                      value: 1
                    - name: c_plus8
                      meaning: copies of +8 in the pile
                      value: 1
                    - name: c_plus10
                      meaning: copies of +10 in the pile
                      value: 1
                    - name: c_x2
                      meaning: copies of x2 in the pile
                      value: 1
                    method:
                      kind: exact
                      assumptions:
                      - 'bust_within counts exactly k cards, drawn one after another: an action card is
                        one of them and sets off no more, a Second Chance protects at once, and a Flip
                        7 ends the draws.'
                      - one_card_gain and break_even look one card ahead, and then stay. Best play can
                        hit a little longer, since it may hit again.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postFlip7Formulas
      tags:
      - Flip 7
      summary: The odds as formulas
      description: The bust chance within k cards, the one-card gain and the break-even score, derived
        in the counts of the draw pile, as text and LaTeX, and then worked out.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7FormulasRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
                  k: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Formulas'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    k: 2
                    bust_within:
                      text: d/n + (b*d + d*f_1 + f_2)/(n*(n - 1))
                      latex: \frac{d}{n} + \frac{b d + d f_{1} + f_{2}}{n \left(n - 1\right)}
                      substituted: '17/91 + (12*17 + 17*59 + 434)/(91*(91 - 1))'
                      substituted_latex: \frac{17}{91} + \frac{12 \cdot 17 + 17 \cdot 59 + 434}{91 \cdot
                        \left(91 - 1\right)}
                      value:
                        value: 0.3871794871794872
                        fraction: '151/390'
                    one_card_gain:
                      text: (c_1 + 11*c_11 + 12*c_12 + 2*c_2 + 4*c_4 + 5*c_5 + 6*c_6 + 8*c_8 + 9*c_9 +
                        10*c_plus10 + 2*c_plus2 + 4*c_plus4 + 6*c_plus6 + 8*c_plus8 + c_x2*t - d*p)/n
                      latex: \frac{c_{1} + 11 c_{11} + 12 c_{12} + 2 c_{2} + 4 c_{4} + 5 c_{5} + 6 c_{6}
                        + 8 c_{8} + 9 c_{9} + 10 c_{plus10} + 2 c_{plus2} + 4 c_{plus4} + 6 c_{plus6}
                        + 8 c_{plus8} + c_{x2} t - d p}{n}
                      substituted: (1 + 11*11 + 12*12 + 2*2 + 4*4 + 5*5 + 6*6 + 8*8 + 9*9 + 10*1 + 2*1
                        + 4*1 + 6*1 + 8*1 + 1*20 - 17*20)/91
                      substituted_latex: \frac{1 + 11 \cdot 11 + 12 \cdot 12 + 2 \cdot 2 + 4 \cdot 4 +
                        5 \cdot 5 + 6 \cdot 6 + 8 \cdot 8 + 9 \cdot 9 + 10 \cdot 1 + 2 \cdot 1 + 4 \cdot
                        1 + 6 \cdot 1 + 8 \cdot 1 + 1 \cdot 20 - 17 \cdot 20}{91}
                      value:
                        value: 2.21978021978022
                        fraction: '202/91'
                    break_even:
                      text: (c_1 + 11*c_11 + 12*c_12 + 2*c_2 + 4*c_4 + 5*c_5 + 6*c_6 + 8*c_8 + 9*c_9 +
                        10*c_plus10 + 2*c_plus2 + 4*c_plus4 + 6*c_plus6 + 8*c_plus8 + c_x2*t)/d
                      latex: \frac{c_{1} + 11 c_{11} + 12 c_{12} + 2 c_{2} + 4 c_{4} + 5 c_{5} + 6 c_{6}
                        + 8 c_{8} + 9 c_{9} + 10 c_{plus10} + 2 c_{plus2} + 4 c_{plus4} + 6 c_{plus6}
                        + 8 c_{plus8} + c_{x2} t}{d}
                      substituted: (1 + 11*11 + 12*12 + 2*2 + 4*4 + 5*5 + 6*6 + 8*8 + 9*9 + 10*1 + 2*1
                        + 4*1 + 6*1 + 8*1 + 1*20)/17
                      substituted_latex: \frac{1 + 11 \cdot 11 + 12 \cdot 12 + 2 \cdot 2 + 4 \cdot 4 +
                        5 \cdot 5 + 6 \cdot 6 + 8 \cdot 8 + 9 \cdot 9 + 10 \cdot 1 + 2 \cdot 1 + 4 \cdot
                        1 + 6 \cdot 1 + 8 \cdot 1 + 1 \cdot 20}{17}
                      value:
                        value: 31.88235294117647
                        fraction: '542/17'
                    symbols:
                    - name: n
                      meaning: cards in the draw pile
                      value: 91
                    - name: d
                      meaning: 'copies of the numbers held: c_3 + c_7 + c_10'
                      value: 17
                    - name: b
                      meaning: modifiers, Freezes and Flip Threes in the pile
                      value: 12
                    - name: f_1
                      meaning: the sum of c over the count c of each number not held
                      value: 59
                    - name: f_2
                      meaning: the sum of c*(c - 1) over the count c of each number not held
                      value: 434
                    - name: p
                      meaning: the score on staying now
                      value: 20
                    - name: t
                      meaning: the sum of the numbers held
                      value: 20
                    - name: c_1
                      meaning: copies of 1 in the pile
                      value: 1
                    - name: c_2
                      meaning: copies of 2 in the pile
                      value: 2
                    - name: c_4
                      meaning: copies of 4 in the pile
                      value: 4
                    - name: c_5
                      meaning: copies of 5 in the pile
                      value: 5
                    - name: c_6
                      meaning: copies of 6 in the pile
                      value: 6
                    - name: c_8
                      meaning: copies of 8 in the pile
                      value: 8
                    - name: c_9
                      meaning: copies of 9 in the pile
                      value: 9
                    - name: c_11
                      meaning: copies of 11 in the pile
                      value: 11
                    - name: c_12
                      meaning: copies of 12 in the pile
                      value: 12
                    - name: c_plus2
                      meaning: copies of +2 in the pile
                      value: 1
                    - name: c_plus4
                      meaning: copies of +4 in the pile
                      value: 1
                    - name: c_plus6
                      meaning: copies of +6 in the pile
                      value: 1
                    - name: c_plus8
                      meaning: copies of +8 in the pile
                      value: 1
                    - name: c_plus10
                      meaning: copies of +10 in the pile
                      value: 1
                    - name: c_x2
                      meaning: copies of x2 in the pile
                      value: 1
                    method:
                      kind: exact
                      assumptions:
                      - 'bust_within counts exactly k cards, drawn one after another: an action card is
                        one of them and sets off no more, a Second Chance protects at once, and a Flip
                        7 ends the draws.'
                      - one_card_gain and break_even look one card ahead, and then stay. Best play can
                        hit a little longer, since it may hit again.
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      actions: give_away
                      forced_draws: 0
                      freeze_pending: false
                      objective: expected_score
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/game:
    post:
      operationId: postFlip7Game
      tags:
      - Flip 7
      summary: Play to win
      description: Each player's chance to win the game, yours after a hit and after a stay, and whom
        to give an action card. Exact when this round decides the game, at most two seats are active and
        the search fits its budget; otherwise a model.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7GameRequest'
            examples:
              example:
                value:
                  players:
                  - total: 185
                    hand:
                    - 12
                    - 11
                    - 5
                  - total: 196
                    hand:
                    - 12
                    - 10
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Game'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: hit
                    stay:
                      value: 0.0
                    hit:
                      value: 0.3704391
                    players:
                    - seat: 0
                      status: active
                      score: 28
                      win:
                        value: 0.3704391
                      bust_next_card:
                        value: 0.2696629213483146
                        fraction: '24/89'
                      advice: null
                      stay: null
                      hit: null
                      bust_in_three:
                        value: 0.6687154379909126
                        fraction: '37971/56782'
                    - seat: 1
                      status: active
                      score: 22
                      win:
                        value: 0.6295609
                      bust_next_card:
                        value: 0.21348314606741572
                        fraction: '19/89'
                      advice: null
                      stay: null
                      hit: null
                      bust_in_three:
                        value: 0.588694480645275
                        fraction: '133709/227128'
                    targets: []
                    method:
                      kind: model
                      assumptions:
                      - Everyone plays to win. A seat whose chance is the same either way hits if the
                        next card raises its mean score.
                      - The next few cards are played out by the full rules. From there on, chances come
                        from a network that was fitted to self-play, and nobody's weak play is exploited.
                    position:
                      me: 0
                      turn: 0
                      dealer: 1
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 3
                        '4': 4
                        '5': 4
                        '6': 6
                        '7': 7
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 10
                        '12': 10
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      target: 200
                      reshuffled: false
                      players:
                      - total: 185
                        hand:
                        - '5'
                        - '11'
                        - '12'
                        status: active
                        forced_draws: 0
                        freeze_pending: false
                      - total: 196
                        hand:
                        - '10'
                        - '12'
                        status: active
                        forced_draws: 0
                        freeze_pending: false
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/replay:
    post:
      operationId: postFlip7Replay
      tags:
      - Flip 7
      summary: Replay a game record
      description: 'Applies the rules to the cards as they fell: the scores, the table as it stands, and
        the move that is awaited. An illegal move is refused by its number.'
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7ReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: flip7
                    players: 3
                    moves:
                    - '7'
                    - freeze
                    - '@0'
                    - '12'
                    - '5'
                    - stay
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Replay'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    rounds: []
                    totals:
                    - 0
                    - 0
                    - 0
                    winner: null
                    winners: []
                    next:
                      seat: 1
                      awaits: choice
                      legal:
                      - '0'
                      - '1'
                      - '2'
                      - '3'
                      - '4'
                      - '5'
                      - '6'
                      - '7'
                      - '8'
                      - '9'
                      - '10'
                      - '11'
                      - '12'
                      - '+2'
                      - '+4'
                      - '+6'
                      - '+8'
                      - '+10'
                      - x2
                      - freeze
                      - flip_three
                      - second_chance
                      - stay
                      - shuffle
                      card: null
                    method:
                      kind: exact
                      assumptions: []
                    table:
                      me: 1
                      turn: 1
                      dealer: 2
                      table:
                      - freeze
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 3
                        '4': 4
                        '5': 4
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 10
                        '11': 11
                        '12': 11
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 2
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      target: 200
                      reshuffled: false
                      players:
                      - total: 0
                        hand:
                        - '7'
                        status: frozen
                        forced_draws: 0
                        freeze_pending: false
                      - total: 0
                        hand:
                        - '5'
                        status: active
                        forced_draws: 0
                        freeze_pending: false
                      - total: 0
                        hand:
                        - '12'
                        status: stayed
                        forced_draws: 0
                        freeze_pending: false
                    record:
                      version: 1
                      game: flip7
                      players: 3
                      moves:
                      - '7'
                      - freeze
                      - '@0'
                      - '12'
                      - '5'
                      - stay
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/game-review:
    post:
      operationId: postFlip7GameReview
      tags:
      - Flip 7
      summary: Review a game
      description: 'The chances to win after every move, what each choice cost, and each seat''s result
        split into luck and play. As SVG: a chart of the chances. As CSV: the moves.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7ReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: flip7
                    players: 3
                    moves:
                    - '7'
                    - freeze
                    - '@0'
                    - '12'
                    - '5'
                    - stay
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    players:
                    - seat: 0
                      start:
                        value: 0.3342951
                      luck:
                        value: 0.042564
                      cost:
                        value: 0.0
                      from_others:
                        value: -0.086727
                      final:
                        value: 0.2901321
                    - seat: 1
                      start:
                        value: 0.3328429
                      luck:
                        value: 0.0510421
                      cost:
                        value: 0.0150398
                      from_others:
                        value: 0.0203557
                      final:
                        value: 0.3892009
                    - seat: 2
                      start:
                        value: 0.3328619
                      luck:
                        value: -0.093606
                      cost:
                        value: 0.0380524
                      from_others:
                        value: 0.1194635
                      final:
                        value: 0.320667
                    mistakes:
                    - number: 6
                      round: 1
                      seat: 2
                      move: stay
                      wins:
                      - value: 0.2901321
                      - value: 0.3892009
                      - value: 0.320667
                      best: hit
                      cost:
                        value: 0.0380524
                      luck:
                        value: 0.0
                    - number: 3
                      round: 1
                      seat: 1
                      move: '@0'
                      wins:
                      - value: 0.2700789
                      - value: 0.3642389
                      - value: 0.3656822
                      best: '@2'
                      cost:
                        value: 0.0150398
                      luck:
                        value: 0.0
                    moves:
                    - number: 1
                      round: 1
                      seat: 0
                      move: '7'
                      wins:
                      - value: 0.3301779
                      - value: 0.338435
                      - value: 0.3313872
                      best: null
                      cost: null
                      luck:
                        value: -0.0041172
                    - number: 2
                      round: 1
                      seat: 1
                      move: freeze
                      wins:
                      - value: 0.3745026
                      - value: 0.3792787
                      - value: 0.2462187
                      best: null
                      cost: null
                      luck:
                        value: 0.0408437
                    - number: 3
                      round: 1
                      seat: 1
                      move: '@0'
                      wins:
                      - value: 0.2700789
                      - value: 0.3642389
                      - value: 0.3656822
                      best: '@2'
                      cost:
                        value: 0.0150398
                      luck:
                        value: 0.0
                    - number: 4
                      round: 1
                      seat: 2
                      move: '12'
                      wins:
                      - value: 0.2719153
                      - value: 0.3715982
                      - value: 0.3564865
                      best: null
                      cost: null
                      luck:
                        value: -0.0091957
                    - number: 5
                      round: 1
                      seat: 1
                      move: '5'
                      wins:
                      - value: 0.2724354
                      - value: 0.3688452
                      - value: 0.3587194
                      best: null
                      cost: null
                      luck:
                        value: -0.002753
                    - number: 6
                      round: 1
                      seat: 2
                      move: stay
                      wins:
                      - value: 0.2901321
                      - value: 0.3892009
                      - value: 0.320667
                      best: hit
                      cost:
                        value: 0.0380524
                      luck:
                        value: 0.0
                    winner: null
                    winners: []
                    method:
                      kind: model
                      assumptions:
                      - The next few cards are played out by the full rules. From there on, chances come
                        from a network that was fitted to self-play, and nobody's weak play is exploited.
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/challenge:
    post:
      operationId: postFlip7Challenge
      tags:
      - Flip 7
      summary: The solo challenge
      description: The chance to reach 200 alone within five rounds, and the move for that, from any total
        and round. Every action card lands on you. The last round is exact.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Flip7ChallengeRequest'
            examples:
              example:
                value:
                  total: 120
                  round: 4
                  hand:
                  - 12
                  - 11
                  - 9
                  - 4
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Challenge'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: stay
                    win:
                      value: 0.24300956175
                    stay:
                      value: 0.24300956175
                    hit:
                      value: 0.23718608920917
                    score: 36
                    bust_next_card:
                      value: 0.35555555555555557
                      fraction: '16/45'
                    method:
                      kind: model
                      assumptions:
                      - Each later round starts from one full deck, and follows the best of some 250 exactly
                        solved plans. In play the pile carries over from round to round.
                    position:
                      total: 120
                      round: 4
                      rounds: 5
                      target: 200
                      hand:
                      - '4'
                      - '9'
                      - '11'
                      - '12'
                      table: []
                      discards: []
                      draw_pile:
                        '0': 1
                        '1': 1
                        '2': 2
                        '3': 3
                        '4': 3
                        '5': 5
                        '6': 6
                        '7': 7
                        '8': 8
                        '9': 8
                        '10': 10
                        '11': 10
                        '12': 11
                        '+2': 1
                        '+4': 1
                        '+6': 1
                        '+8': 1
                        '+10': 1
                        x2: 1
                        freeze: 3
                        flip_three: 3
                        second_chance: 3
                      deck_count: 1
                      forced_draws: 0
                      freeze_pending: false
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/cards:
    get:
      operationId: getFlip7Cards
      tags:
      - Flip 7
      summary: The 94 cards
      description: Each card's id, other names, copies and effect.
      parameters: []
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Cards'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    cards:
                    - id: '0'
                      name: '0'
                      kind: number
                      copies: 1
                      effect: Adds 0 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - zero
                    - id: '1'
                      name: '1'
                      kind: number
                      copies: 1
                      effect: Adds 1 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - one
                    - id: '2'
                      name: '2'
                      kind: number
                      copies: 2
                      effect: Adds 2 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - two
                    - id: '3'
                      name: '3'
                      kind: number
                      copies: 3
                      effect: Adds 3 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - three
                    - id: '4'
                      name: '4'
                      kind: number
                      copies: 4
                      effect: Adds 4 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - four
                    - id: '5'
                      name: '5'
                      kind: number
                      copies: 5
                      effect: Adds 5 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - five
                    - id: '6'
                      name: '6'
                      kind: number
                      copies: 6
                      effect: Adds 6 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - six
                    - id: '7'
                      name: '7'
                      kind: number
                      copies: 7
                      effect: Adds 7 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - seven
                    - id: '8'
                      name: '8'
                      kind: number
                      copies: 8
                      effect: Adds 8 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - eight
                    - id: '9'
                      name: '9'
                      kind: number
                      copies: 9
                      effect: Adds 9 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - nine
                    - id: '10'
                      name: '10'
                      kind: number
                      copies: 10
                      effect: Adds 10 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - ten
                    - id: '11'
                      name: '11'
                      kind: number
                      copies: 11
                      effect: Adds 11 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - eleven
                    - id: '12'
                      name: '12'
                      kind: number
                      copies: 12
                      effect: Adds 12 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - twelve
                    - id: '+2'
                      name: '+2'
                      kind: modifier
                      copies: 1
                      effect: Adds 2, after any doubling.
                      aliases:
                      - plus2
                      - plus two
                      - add2
                      - bonus2
                    - id: '+4'
                      name: '+4'
                      kind: modifier
                      copies: 1
                      effect: Adds 4, after any doubling.
                      aliases:
                      - plus4
                      - plus four
                      - add4
                      - bonus4
                    - id: '+6'
                      name: '+6'
                      kind: modifier
                      copies: 1
                      effect: Adds 6, after any doubling.
                      aliases:
                      - plus6
                      - plus six
                      - add6
                      - bonus6
                    - id: '+8'
                      name: '+8'
                      kind: modifier
                      copies: 1
                      effect: Adds 8, after any doubling.
                      aliases:
                      - plus8
                      - plus eight
                      - add8
                      - bonus8
                    - id: '+10'
                      name: '+10'
                      kind: modifier
                      copies: 1
                      effect: Adds 10, after any doubling.
                      aliases:
                      - plus10
                      - plus ten
                      - add10
                      - bonus10
                    - id: x2
                      name: ×2
                      kind: modifier
                      copies: 1
                      effect: Doubles the sum of the numbers.
                      aliases:
                      - '2x'
                      - '*2'
                      - times2
                      - times two
                      - double
                      - multiply2
                      - multiply by 2
                      - mult2
                      - multiplier2
                      - x2 multiplier
                    - id: freeze
                      name: Freeze
                      kind: action
                      copies: 3
                      effect: Its target stays at once and keeps their score.
                      aliases:
                      - fz
                    - id: flip_three
                      name: Flip Three
                      kind: action
                      copies: 3
                      effect: Its target draws three cards and may not stay in between.
                      aliases:
                      - flip3
                      - f3
                      - take3
                      - take three
                      - deal3
                      - deal three
                      - draw3
                      - draw three
                    - id: second_chance
                      name: Second Chance
                      kind: action
                      copies: 3
                      effect: Cancels one duplicate number, and is discarded with it. Nobody holds two.
                      aliases:
                      - sc
                      - '2nd chance'
                    method:
                      kind: exact
                      assumptions: []
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/flip7/spelling:
    post:
      operationId: postFlip7Spelling
      tags:
      - Flip 7
      summary: Read typed cards
      description: Turns any spelling that the other routes read into ids, and keeps the order.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpellingRequest'
            examples:
              example:
                value:
                  cards: '3 Flip 3; ×2'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Spelling'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    cards:
                    - '3'
                    - flip_three
                    - x2
                    readings:
                    - - '3'
                      - flip_three
                      - x2
                    - - flip_three
                      - flip_three
                      - flip_three
                      - x2
                    warnings:
                    - '''3 flip 3'' has two readings: the cards 3 and flip_three, or three of flip_three;
                      put a comma between cards, or repeat a card for each copy'
                    method:
                      kind: exact
                      assumptions: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/hi-lo:
    post:
      operationId: postZipDeckHiLo
      tags:
      - Zip Deck
      summary: 'Hi-Lo Zip: the best call, and who wins'
      description: The best call is the one most likely to win the whole row, which is not always the
        safer for the next card. Hands and matches assume that both players call that way.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ZipdeckHiLoRequest'
            examples:
              example:
                value:
                  question: hilo_call
                  row:
                  - '6-star'
                  - activity
                  - '4-square'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckHiLo'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    question: hilo_call
                    method:
                      kind: exact
                      assumptions:
                      - Every later call is the one with the best chance of winning the row.
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 3 Gold, 7 Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                    next_card_safe:
                      higher:
                        value: 0.6326530612244898
                        fraction: '31/49'
                      lower:
                        value: 0.6530612244897959
                        fraction: '32/49'
                    win_row:
                      higher:
                        value: 0.38488628568911376
                        fraction: '489289/1271256'
                      lower:
                        value: 0.39466716381279615
                        fraction: '167241/423752'
                    best_call: lower
                    position:
                      deck:
                        '1-square': 1
                        '1-circle': 1
                        '1-triangle': 1
                        '1-star': 1
                        '1-heart': 1
                        '1-diamond': 1
                        '2-square': 1
                        '2-circle': 1
                        '2-triangle': 1
                        '2-star': 1
                        '2-heart': 1
                        '2-diamond': 1
                        '3-square': 1
                        '3-circle': 1
                        '3-triangle': 1
                        '3-star': 1
                        '3-heart': 1
                        '3-diamond': 1
                        '4-square': 1
                        '4-circle': 1
                        '4-triangle': 1
                        '4-star': 1
                        '4-heart': 1
                        '4-diamond': 1
                        '5-square': 1
                        '5-circle': 1
                        '5-triangle': 1
                        '5-star': 1
                        '5-heart': 1
                        '5-diamond': 1
                        '6-square': 1
                        '6-circle': 1
                        '6-triangle': 1
                        '6-star': 1
                        '6-heart': 1
                        '6-diamond': 1
                        '7-square': 1
                        '7-circle': 1
                        '7-triangle': 1
                        '7-star': 1
                        '7-heart': 1
                        '7-diamond': 1
                        gold: 3
                        activity: 7
                      row:
                      - '6-star'
                      - activity
                      - '4-square'
                      seen: []
                      row_length: 7
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/snap:
    post:
      operationId: postZipDeckSnap
      tags:
      - Zip Deck
      summary: 'Zip Snap: the next card, and the first pile'
      description: 'The chance that the next card snaps, or how big the first pile gets and who takes
        it. As CSV or SVG: the distribution of that size, or of the next card''s snaps, where 0 is no
        snap.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ZipdeckSnapRequest'
            examples:
              example:
                value:
                  question: snap_next
                  pile:
                  - '5-star'
                  - '2-heart'
                  match: shape
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckSnap'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    question: snap_next
                    method:
                      kind: exact
                      assumptions:
                      - 'The next card has never been turned: it does not come from a pile that was won.'
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 3 Gold, 7 Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                    snap:
                      value: 0.12
                      fraction: '3/25'
                    position:
                      deck:
                        '1-square': 1
                        '1-circle': 1
                        '1-triangle': 1
                        '1-star': 1
                        '1-heart': 1
                        '1-diamond': 1
                        '2-square': 1
                        '2-circle': 1
                        '2-triangle': 1
                        '2-star': 1
                        '2-heart': 1
                        '2-diamond': 1
                        '3-square': 1
                        '3-circle': 1
                        '3-triangle': 1
                        '3-star': 1
                        '3-heart': 1
                        '3-diamond': 1
                        '4-square': 1
                        '4-circle': 1
                        '4-triangle': 1
                        '4-star': 1
                        '4-heart': 1
                        '4-diamond': 1
                        '5-square': 1
                        '5-circle': 1
                        '5-triangle': 1
                        '5-star': 1
                        '5-heart': 1
                        '5-diamond': 1
                        '6-square': 1
                        '6-circle': 1
                        '6-triangle': 1
                        '6-star': 1
                        '6-heart': 1
                        '6-diamond': 1
                        '7-square': 1
                        '7-circle': 1
                        '7-triangle': 1
                        '7-star': 1
                        '7-heart': 1
                        '7-diamond': 1
                        gold: 3
                        activity: 7
                      pile:
                      - '5-star'
                      - '2-heart'
                      seen: []
                      match: shape
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/rainbow:
    post:
      operationId: postZipDeckRainbow
      tags:
      - Zip Deck
      summary: 'Rainbow Maker: the chance to finish'
      description: What a hand lacks, and the chance of all seven numbers or two Gold within `turns`,
        drawing from the main pile while the opponents wait.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ZipdeckRainbowRequest'
            examples:
              example:
                value:
                  question: rainbow_finish
                  hand: '1 2 3 4 5 5 activity'
                  hidden: 7
                  turns: 3
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckRainbow'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    question: rainbow_finish
                    method:
                      kind: model
                      assumptions:
                      - 'You draw only from the main pile, opponents do not move, and there is no reshuffle:
                        if the pile runs out first, you have not finished.'
                      - 'The hidden cards, in opponents'' hands, are a uniformly random choice from the
                        unseen cards that could have been dealt: never Gold.'
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 3 Gold, 7 Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                    missing:
                    - 6
                    - 7
                    outs: 12
                    by_rainbow:
                      value: 0.12245908812701285
                      fraction: '53500019/436880756'
                    by_gold:
                      value: 0.01671217580478642
                      fraction: '107371/6424717'
                    finish:
                      value: 0.13917126393179927
                      fraction: '4677019/33606212'
                    position:
                      deck:
                        '1-square': 1
                        '1-circle': 1
                        '1-triangle': 1
                        '1-star': 1
                        '1-heart': 1
                        '1-diamond': 1
                        '2-square': 1
                        '2-circle': 1
                        '2-triangle': 1
                        '2-star': 1
                        '2-heart': 1
                        '2-diamond': 1
                        '3-square': 1
                        '3-circle': 1
                        '3-triangle': 1
                        '3-star': 1
                        '3-heart': 1
                        '3-diamond': 1
                        '4-square': 1
                        '4-circle': 1
                        '4-triangle': 1
                        '4-star': 1
                        '4-heart': 1
                        '4-diamond': 1
                        '5-square': 1
                        '5-circle': 1
                        '5-triangle': 1
                        '5-star': 1
                        '5-heart': 1
                        '5-diamond': 1
                        '6-square': 1
                        '6-circle': 1
                        '6-triangle': 1
                        '6-star': 1
                        '6-heart': 1
                        '6-diamond': 1
                        '7-square': 1
                        '7-circle': 1
                        '7-triangle': 1
                        '7-star': 1
                        '7-heart': 1
                        '7-diamond': 1
                        gold: 3
                        activity: 7
                      seen: []
                      hidden: 7
                      turns: 3
                      hand:
                      - '1'
                      - '2'
                      - '3'
                      - '4'
                      - '5'
                      - '5'
                      - activity
                      golds: 0
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/rummy:
    post:
      operationId: postZipDeckRummy
      tags:
      - Zip Deck
      summary: 'Rainbow Rummy: what to throw'
      description: For each discard, the cards that would win next turn and the chance of two melds within
        `turns`, drawing from the main pile while the opponents wait.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ZipdeckRummyRequest'
            examples:
              example:
                value:
                  question: rummy_discard
                  hand: '2-star 2-heart 2-circle 4-star 5-star 5-heart 7-square'
                  hidden: 6
                  turns: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckRummy'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    question: rummy_discard
                    method:
                      kind: model
                      assumptions:
                      - Every later discard is the best one.
                      - 'You draw only from the main pile, opponents do not move, and there is no reshuffle:
                        if the pile runs out first, you have not finished.'
                      - 'The hidden cards, in opponents'' hands, are a uniformly random choice from the
                        unseen cards that could have been dealt: never Gold or an Activity.'
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 3 Gold, 7 Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                    won: false
                    outs:
                    - '3-star'
                    - '5-circle'
                    - '5-diamond'
                    - '5-square'
                    - '5-triangle'
                    - '6-star'
                    finish:
                      value: 0.24113224237063247
                      fraction: '2726/11305'
                    discards:
                      '2-circle':
                        won: false
                        outs: []
                        finish:
                          value: 0.02025879177581964
                          fraction: '1276/62985'
                      '2-star':
                        won: false
                        outs: []
                        finish:
                          value: 0.01657537508930698
                          fraction: '348/20995'
                      '2-heart':
                        won: false
                        outs: []
                        finish:
                          value: 0.02025879177581964
                          fraction: '1276/62985'
                      '4-star':
                        won: false
                        outs:
                        - '5-circle'
                        - '5-diamond'
                        - '5-square'
                        - '5-triangle'
                        finish:
                          value: 0.16812166162011363
                          fraction: '24708/146965'
                      '5-star':
                        won: false
                        outs: []
                        finish:
                          value: 0.03038818766372946
                          fraction: '638/20995'
                      '5-heart':
                        won: false
                        outs:
                        - '3-star'
                        - '6-star'
                        finish:
                          value: 0.10385919550006237
                          fraction: '45791/440895'
                      '7-square':
                        won: false
                        outs:
                        - '3-star'
                        - '5-circle'
                        - '5-diamond'
                        - '5-square'
                        - '5-triangle'
                        - '6-star'
                        finish:
                          value: 0.24113224237063247
                          fraction: '2726/11305'
                    best:
                    - '7-square'
                    position:
                      deck:
                        '1-square': 1
                        '1-circle': 1
                        '1-triangle': 1
                        '1-star': 1
                        '1-heart': 1
                        '1-diamond': 1
                        '2-square': 1
                        '2-circle': 1
                        '2-triangle': 1
                        '2-star': 1
                        '2-heart': 1
                        '2-diamond': 1
                        '3-square': 1
                        '3-circle': 1
                        '3-triangle': 1
                        '3-star': 1
                        '3-heart': 1
                        '3-diamond': 1
                        '4-square': 1
                        '4-circle': 1
                        '4-triangle': 1
                        '4-star': 1
                        '4-heart': 1
                        '4-diamond': 1
                        '5-square': 1
                        '5-circle': 1
                        '5-triangle': 1
                        '5-star': 1
                        '5-heart': 1
                        '5-diamond': 1
                        '6-square': 1
                        '6-circle': 1
                        '6-triangle': 1
                        '6-star': 1
                        '6-heart': 1
                        '6-diamond': 1
                        '7-square': 1
                        '7-circle': 1
                        '7-triangle': 1
                        '7-star': 1
                        '7-heart': 1
                        '7-diamond': 1
                        gold: 3
                        activity: 7
                      seen: []
                      hidden: 6
                      turns: 2
                      hand:
                      - '2-circle'
                      - '2-star'
                      - '2-heart'
                      - '4-star'
                      - '5-star'
                      - '5-heart'
                      - '7-square'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/catch:
    post:
      operationId: postZipDeckCatch
      tags:
      - Zip Deck
      summary: 'Zip Catch: who ends with Zip'
      description: Each seat's chance to win, from known hands or over all deals.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ZipdeckCatchRequest'
            examples:
              example:
                value:
                  question: catch_position
                  hands:
                  - '1 2'
                  - '1 3 gold'
                  - '2 3'
                  to_move: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckCatch'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    question: catch_position
                    method:
                      kind: exact
                      assumptions:
                      - 'Every take is blind: each card of the giver''s hand is equally likely.'
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 1 Gold, no Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                    win_by_seat:
                    - value: 0.07777777777777778
                      fraction: '7/90'
                    - value: 0.6023809523809524
                      fraction: '253/420'
                    - value: 0.3198412698412698
                      fraction: '403/1260'
                    position:
                      deck:
                        '1-square': 1
                        '1-circle': 1
                        '1-triangle': 1
                        '1-star': 1
                        '1-heart': 1
                        '1-diamond': 1
                        '2-square': 1
                        '2-circle': 1
                        '2-triangle': 1
                        '2-star': 1
                        '2-heart': 1
                        '2-diamond': 1
                        '3-square': 1
                        '3-circle': 1
                        '3-triangle': 1
                        '3-star': 1
                        '3-heart': 1
                        '3-diamond': 1
                        '4-square': 1
                        '4-circle': 1
                        '4-triangle': 1
                        '4-star': 1
                        '4-heart': 1
                        '4-diamond': 1
                        '5-square': 1
                        '5-circle': 1
                        '5-triangle': 1
                        '5-star': 1
                        '5-heart': 1
                        '5-diamond': 1
                        '6-square': 1
                        '6-circle': 1
                        '6-triangle': 1
                        '6-star': 1
                        '6-heart': 1
                        '6-diamond': 1
                        '7-square': 1
                        '7-circle': 1
                        '7-triangle': 1
                        '7-star': 1
                        '7-heart': 1
                        '7-diamond': 1
                        gold: 1
                      hands:
                      - - '1'
                        - '2'
                      - - '1'
                        - '3'
                        - gold
                      - - '2'
                        - '3'
                      to_move: 0
                      end: zip_alone
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/zip-deck/cards:
    get:
      operationId: getZipDeckCards
      tags:
      - Zip Deck
      summary: The cards of a Zip Deck
      description: Each card's id, other names and copies. The true make-up is not published, so the default
        deck of 52 is an assumption.
      parameters:
      - name: deck
        in: query
        description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name its
          own shapes. Give either this, or `shapes`, `gold` and `activity`.'
        required: false
        schema:
          type: string
      - name: shapes
        in: query
        description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 12
      - name: gold
        in: query
        description: How many Gold cards. Assumed to be 3, and in Catch 1.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 50
      - name: activity
        in: query
        description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 50
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ZipdeckCards'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    cards:
                    - id: '1-square'
                      name: '1 Square'
                      kind: number
                      number: 1
                      colour: red
                      shape: square
                      copies: 1
                      aliases:
                      - '1 square'
                      - red square
                      - '1 squares'
                    - id: '1-circle'
                      name: '1 Circle'
                      kind: number
                      number: 1
                      colour: red
                      shape: circle
                      copies: 1
                      aliases:
                      - '1 circle'
                      - red circle
                      - '1 circles'
                    - id: '1-triangle'
                      name: '1 Triangle'
                      kind: number
                      number: 1
                      colour: red
                      shape: triangle
                      copies: 1
                      aliases:
                      - '1 triangle'
                      - red triangle
                      - '1 triangles'
                    method:
                      kind: exact
                      assumptions:
                      - 'The deck''s make-up is not published, so this much is assumed: numbers 1 to 7
                        once in each of 6 shapes, 3 Gold, 7 Activity cards. Give deck, or shapes, gold
                        and activity, to match yours.'
                      - The order of the colours is assumed, and every shape but the square is a guess.
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/odds:
    get:
      operationId: getVengeanceOdds
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Hit or stay, With a Vengeance
      description: 'The chance to bust, and the value of hitting and of staying, to the end of the round.
        As CSV or SVG: the distribution of the score after a hit.'
      parameters:
      - name: hand
        in: query
        description: The cards in front of you.
        required: false
        schema:
          type: string
        example: '3,10,lucky_13,-4'
      - name: table
        in: query
        description: Other face-up or busted cards, which no reshuffle brings back this round. But while
          you owe draws, a Flip Four or Just One More here is at work, and is discarded after them.
        required: false
        schema:
          type: string
      - name: discards
        in: query
        description: The discard pile, played actions included. It becomes the draw pile when that runs
          out.
        required: false
        schema:
          type: string
      - name: draw_pile
        in: query
        description: The cards left to draw. By default, the deck less every card listed elsewhere.
        required: false
        schema:
          type: string
      - name: deck_count
        in: query
        description: How many decks are shuffled together.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2
          default: 1
      - name: brutal
        in: query
        description: Brutal Mode, in which a score can be below 0.
        required: false
        schema:
          type: boolean
          default: false
      - name: rules
        in: query
        description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
        required: false
        schema:
          type: string
      - name: actions
        in: query
        description: '`give_away`: you hand every modifier and action card to another player. `self`:
          you are alone, or all the others have busted, so they land on you.'
        required: false
        schema:
          type: string
          enum:
          - give_away
          - self
          default: give_away
      - name: forced_draws
        in: query
        description: Cards that you still owe to a Flip Four or a Just One More.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: set_aside
        in: query
        description: The modifiers and actions that wait behind the forced draws, in the order drawn.
        required: false
        schema:
          type: string
      - name: stay_pending
        in: query
        description: 'You must stay after the forced draws: a Just One More, or you had stayed already.'
        required: false
        schema:
          type: boolean
          default: false
      - name: objective
        in: query
        description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
          In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
        required: false
        schema:
          type: string
      - name: include
        in: query
        description: 'Extras, as in the base game: `fractions`, `outcomes`, `next_card`.'
        explode: false
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - fractions
            - outcomes
            - next_card
          maxItems: 20
          default: []
      - name: exact
        in: query
        description: Refuse with `over_budget` where the pile would be simplified.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceOdds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: hit
                    score: 22
                    bust_next_card:
                      value: 0.10576923076923077
                      fraction: '11/104'
                    bust_in_three:
                      value: 0.42575487999531403
                      fraction: '232595/546312'
                    stay:
                      value: 22.0
                    hit:
                      value: 28.195695396153
                    best:
                      value: 28.195695396153
                    method:
                      kind: model
                      assumptions:
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                    position:
                      hand:
                      - '3'
                      - '10'
                      - lucky_13
                      - '-4'
                      table: []
                      discards: []
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        '-2': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 2
                      deck_count: 1
                      brutal: false
                      actions: give_away
                      forced_draws: 0
                      set_aside: []
                      stay_pending: false
                      objective: expected_score
                    bust_in_four:
                      value: 0.5881720437123008
                      fraction: '16226935/27588756'
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postVengeanceOdds
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Hit or stay, With a Vengeance
      description: 'The chance to bust, and the value of hitting and of staying, to the end of the round.
        As CSV or SVG: the distribution of the score after a hit.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceOddsRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 10
                  - lucky_13
                  - '-4'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceOdds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: hit
                    score: 22
                    bust_next_card:
                      value: 0.10576923076923077
                      fraction: '11/104'
                    bust_in_three:
                      value: 0.42575487999531403
                      fraction: '232595/546312'
                    stay:
                      value: 22.0
                    hit:
                      value: 28.195695396153
                    best:
                      value: 28.195695396153
                    method:
                      kind: model
                      assumptions:
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                    position:
                      hand:
                      - '3'
                      - '10'
                      - lucky_13
                      - '-4'
                      table: []
                      discards: []
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        '-2': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 2
                      deck_count: 1
                      brutal: false
                      actions: give_away
                      forced_draws: 0
                      set_aside: []
                      stay_pending: false
                      objective: expected_score
                    bust_in_four:
                      value: 0.5881720437123008
                      fraction: '16226935/27588756'
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/cards:
    get:
      operationId: getVengeanceCards
      tags:
      - 'Flip 7: With a Vengeance'
      summary: The 108 cards
      description: Each card's id, other names, copies and effect.
      parameters: []
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flip7Cards'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    cards:
                    - id: '1'
                      name: '1'
                      kind: number
                      copies: 1
                      effect: Adds 1 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - one
                    - id: '2'
                      name: '2'
                      kind: number
                      copies: 2
                      effect: Adds 2 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - two
                    - id: '3'
                      name: '3'
                      kind: number
                      copies: 3
                      effect: Adds 3 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - three
                    - id: '4'
                      name: '4'
                      kind: number
                      copies: 4
                      effect: Adds 4 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - four
                    - id: '5'
                      name: '5'
                      kind: number
                      copies: 5
                      effect: Adds 5 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - five
                    - id: '6'
                      name: '6'
                      kind: number
                      copies: 6
                      effect: Adds 6 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - six
                    - id: '7'
                      name: '7'
                      kind: number
                      copies: 6
                      effect: Adds 7 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - seven
                    - id: '8'
                      name: '8'
                      kind: number
                      copies: 8
                      effect: Adds 8 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - eight
                    - id: '9'
                      name: '9'
                      kind: number
                      copies: 9
                      effect: Adds 9 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - nine
                    - id: '10'
                      name: '10'
                      kind: number
                      copies: 10
                      effect: Adds 10 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - ten
                    - id: '11'
                      name: '11'
                      kind: number
                      copies: 11
                      effect: Adds 11 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - eleven
                    - id: '12'
                      name: '12'
                      kind: number
                      copies: 12
                      effect: Adds 12 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - twelve
                    - id: '13'
                      name: '13'
                      kind: number
                      copies: 12
                      effect: Adds 13 and counts toward seven numbers. A second one busts the hand.
                      aliases:
                      - thirteen
                    - id: zero
                      name: The Zero
                      kind: number
                      copies: 1
                      effect: The hand scores 0 unless it makes a Flip 7, and an active holder must hit.
                      aliases:
                      - '0'
                      - the zero
                    - id: unlucky_7
                      name: Unlucky 7
                      kind: number
                      copies: 1
                      effect: Clears every other card from the hand. It never busts, but a later 7 does.
                      aliases:
                      - unlucky seven
                      - u7
                    - id: lucky_13
                      name: Lucky 13
                      kind: number
                      copies: 1
                      effect: May share a hand with one other 13. Both score, and both count toward seven
                        numbers.
                      aliases:
                      - lucky thirteen
                      - l13
                    - id: '-2'
                      name: −2
                      kind: modifier
                      copies: 1
                      effect: Takes 2 off, after any halving.
                      aliases:
                      - minus2
                      - minus two
                      - subtract2
                    - id: '-4'
                      name: −4
                      kind: modifier
                      copies: 1
                      effect: Takes 4 off, after any halving.
                      aliases:
                      - minus4
                      - minus four
                      - subtract4
                    - id: '-6'
                      name: −6
                      kind: modifier
                      copies: 1
                      effect: Takes 6 off, after any halving.
                      aliases:
                      - minus6
                      - minus six
                      - subtract6
                    - id: '-8'
                      name: −8
                      kind: modifier
                      copies: 1
                      effect: Takes 8 off, after any halving.
                      aliases:
                      - minus8
                      - minus eight
                      - subtract8
                    - id: '-10'
                      name: −10
                      kind: modifier
                      copies: 1
                      effect: Takes 10 off, after any halving.
                      aliases:
                      - minus10
                      - minus ten
                      - subtract10
                    - id: div_2
                      name: ÷2
                      kind: modifier
                      copies: 1
                      effect: Halves the sum of the numbers, rounding down.
                      aliases:
                      - ÷2
                      - /2
                      - :2
                      - half
                      - halve
                      - divide2
                      - divide by 2
                      - divide by two
                      - divided by 2
                    - id: just_one_more
                      name: Just One More
                      kind: action
                      copies: 2
                      effect: Its target draws one card and must then stay.
                      aliases:
                      - jom
                      - one more
                      - just 1 more
                    - id: flip_four
                      name: Flip Four
                      kind: action
                      copies: 2
                      effect: Its target draws four cards. Modifiers and actions among them wait until
                        the end.
                      aliases:
                      - flip4
                      - f4
                    - id: discard
                      name: Discard
                      kind: action
                      copies: 2
                      effect: Its target loses a card that the drawer picks.
                      aliases: []
                    - id: swap
                      name: Swap
                      kind: action
                      copies: 2
                      effect: Its target exchanges two cards held by different players.
                      aliases: []
                    - id: steal
                      name: Steal
                      kind: action
                      copies: 2
                      effect: Its target takes a card from another player.
                      aliases: []
                    method:
                      kind: exact
                      assumptions: []
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/spelling:
    post:
      operationId: postVengeanceSpelling
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Read typed cards
      description: Turns any spelling that the other routes read into ids, and keeps the order.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpellingRequest'
            examples:
              example:
                value:
                  cards: Lucky 13; ÷2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Spelling'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    cards:
                    - lucky_13
                    - div_2
                    readings: []
                    warnings: []
                    method:
                      kind: exact
                      assumptions: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/targets:
    post:
      operationId: postVengeanceTargets
      tags:
      - 'Flip 7: With a Vengeance'
      summary: The best use of a Steal, Swap or Discard
      description: 'Every legal use of the card, ranked by the change in expected scores: mine, less the
        mean of the others''.'
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceTargetsRequest'
            examples:
              example:
                value:
                  players:
                  - hand:
                    - 3
                    - 5
                    - 9
                  - hand:
                    - 12
                    - 5
                    - '-4'
                    status: stayed
                  action_card: steal
                  table:
                  - steal
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceTargets'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    targets:
                    - seat: 1
                      card: '12'
                      gain:
                        value: 17.4778878011
                      my_change:
                        value: 5.4778878011
                      changes:
                      - value: 5.4778878011
                      - value: -12.0
                      busts: []
                      flip7: []
                    - seat: 1
                      card: '-4'
                      gain:
                        value: -6.7919780744
                      my_change:
                        value: -2.7919780744
                      changes:
                      - value: -2.7919780744
                      - value: 4.0
                      busts: []
                      flip7: []
                    - seat: 1
                      card: '5'
                      gain:
                        value: -18.5221121989
                      my_change:
                        value: -23.5221121989
                      changes:
                      - value: -23.5221121989
                      - value: -5.0
                      busts:
                      - 0
                      flip7: []
                    expected_scores:
                    - value: 23.522112198922
                    - value: 13.0
                    method:
                      kind: model
                      assumptions:
                      - Each active player is valued as if they played on alone from this draw pile, as
                        well as possible. Read the other assumptions with each of them as 'you'.
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                      - 'To fit the work budget, the draw pile is simplified: a card drawn from it counts
                        as back in it once it leaves your hand, or at once if it does nothing to you.'
                    position:
                      table:
                      - steal
                      discards: []
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 3
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 8
                        '10': 10
                        '11': 11
                        '12': 11
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        lucky_13: 1
                        '-2': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 1
                      deck_count: 1
                      brutal: false
                      action_card: steal
                      me: 0
                      players:
                      - hand:
                        - '3'
                        - '5'
                        - '9'
                        status: active
                      - hand:
                        - '5'
                        - '12'
                        - '-4'
                        status: stayed
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/game:
    post:
      operationId: postVengeanceGame
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Play to win
      description: Each player's chance to win the game, yours after a hit and after a stay, and the best
        use of a modifier or an action. A model, except in the smallest endgames.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceGameRequest'
            examples:
              example:
                value:
                  players:
                  - total: 120
                    hand:
                    - 3
                    - 9
                  - total: 150
                    hand:
                    - 12
                    - 9
                    - 4
                  - hand:
                    - 7
                  action_card: swap
                  table:
                  - swap
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceGame'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    advice: null
                    stay: null
                    hit: null
                    players:
                    - seat: 0
                      status: active
                      score: 12
                      win:
                        value: 0.4336159
                      bust_next_card:
                        value: 0.0891089108910891
                        fraction: '9/101'
                      advice: null
                      stay: null
                      hit: null
                    - seat: 1
                      status: active
                      score: 25
                      win:
                        value: 0.549397
                      bust_next_card:
                        value: 0.2079207920792079
                        fraction: '21/101'
                      advice: null
                      stay: null
                      hit: null
                    - seat: 2
                      status: active
                      score: 7
                      win:
                        value: 0.0169871
                      bust_next_card:
                        value: 0.04950495049504951
                        fraction: '5/101'
                      advice: null
                      stay: null
                      hit: null
                    targets:
                    - seat: 0
                      win:
                        value: 0.4336159
                      gain:
                        value: 0.1132419
                      moves:
                      - '@0'
                      - '@0:9'
                      - '@1:4'
                    - seat: 2
                      win:
                        value: 0.4243961
                      gain:
                        value: 0.1040221
                      moves:
                      - '@2'
                    - seat: 1
                      win:
                        value: 0.1966624
                      gain:
                        value: -0.1237116
                      moves:
                      - '@1'
                    method:
                      kind: model
                      assumptions:
                      - The next few cards are played out by the full rules. From there on, chances come
                        from a network that was fitted to self-play, and nobody's weak play is exploited.
                    position:
                      me: 0
                      turn: 0
                      dealer: 2
                      action_card: swap
                      table:
                      - swap
                      discards: []
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 3
                        '5': 5
                        '6': 6
                        '7': 5
                        '8': 8
                        '9': 7
                        '10': 10
                        '11': 11
                        '12': 11
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        lucky_13: 1
                        '-2': 1
                        '-4': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 1
                        steal: 2
                      deck_count: 1
                      brutal: false
                      target: 200
                      reshuffled: false
                      players:
                      - total: 120
                        hand:
                        - '3'
                        - '9'
                        status: active
                        forced_draws: 0
                        stay_pending: false
                      - total: 150
                        hand:
                        - '4'
                        - '9'
                        - '12'
                        status: active
                        forced_draws: 0
                        stay_pending: false
                      - total: 0
                        hand:
                        - '7'
                        status: active
                        forced_draws: 0
                        stay_pending: false
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/replay:
    post:
      operationId: postVengeanceReplay
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Replay a game record
      description: 'Applies the rules to the cards as they fell: the scores, the table as it stands, and
        the move that is awaited. An illegal move is refused by its number.'
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: vengeance
                    players: 3
                    moves:
                    - '5'
                    - '12'
                    - '-4'
                    - '@1'
                    - '9'
                    - stay
                    - steal
                    - '@2'
                    - '@1:12'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceReplay'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    rounds: []
                    totals:
                    - 0
                    - 0
                    - 0
                    winner: null
                    winners: []
                    next:
                      seat: 0
                      awaits: choice
                      legal:
                      - '1'
                      - '2'
                      - '3'
                      - '4'
                      - '5'
                      - '6'
                      - '7'
                      - '8'
                      - '9'
                      - '10'
                      - '11'
                      - '12'
                      - '13'
                      - zero
                      - unlucky_7
                      - lucky_13
                      - '-2'
                      - '-6'
                      - '-8'
                      - '-10'
                      - div_2
                      - just_one_more
                      - flip_four
                      - discard
                      - swap
                      - steal
                      - stay
                      - shuffle
                      card: null
                    method:
                      kind: exact
                      assumptions: []
                    table:
                      me: 0
                      turn: 0
                      dealer: 2
                      table: []
                      discards:
                      - steal
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 3
                        '4': 4
                        '5': 4
                        '6': 6
                        '7': 6
                        '8': 8
                        '9': 8
                        '10': 10
                        '11': 11
                        '12': 11
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        lucky_13: 1
                        '-2': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 1
                      deck_count: 1
                      brutal: false
                      target: 200
                      reshuffled: false
                      players:
                      - total: 0
                        hand:
                        - '5'
                        - '9'
                        status: active
                        forced_draws: 0
                        stay_pending: false
                      - total: 0
                        hand:
                        - '-4'
                        status: stayed
                        forced_draws: 0
                        stay_pending: false
                      - total: 0
                        hand:
                        - '12'
                        status: active
                        forced_draws: 0
                        stay_pending: false
                    record:
                      version: 1
                      game: vengeance
                      players: 3
                      moves:
                      - '5'
                      - '12'
                      - '-4'
                      - '@1'
                      - '9'
                      - stay
                      - steal
                      - '@2'
                      - '@1:12'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/game-review:
    post:
      operationId: postVengeanceGameReview
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Review a game
      description: 'The chances to win after every move, what each choice cost, and each seat''s result
        split into luck and play. As SVG: a chart of the chances. As CSV: the moves.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: vengeance
                    players: 3
                    moves:
                    - '5'
                    - '12'
                    - '-4'
                    - '@1'
                    - '9'
                    - stay
                    - steal
                    - '@2'
                    - '@1:12'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    players:
                    - seat: 0
                      start:
                        value: 0.3323848
                      luck:
                        value: 0.0155574
                      cost:
                        value: 0.0
                      from_others:
                        value: 0.0223518
                      final:
                        value: 0.370294
                    - seat: 1
                      start:
                        value: 0.3335663
                      luck:
                        value: -0.0307958
                      cost:
                        value: 0.0315671
                      from_others:
                        value: -0.0039461
                      final:
                        value: 0.2672573
                    - seat: 2
                      start:
                        value: 0.3340489
                      luck:
                        value: 0.0152384
                      cost:
                        value: 0.0019646
                      from_others:
                        value: 0.015126
                      final:
                        value: 0.3624487
                    mistakes:
                    - number: 6
                      round: 1
                      seat: 1
                      move: stay
                      wins:
                      - value: 0.3553095
                      - value: 0.2891814
                      - value: 0.355509
                      best: hit
                      cost:
                        value: 0.0315671
                      luck:
                        value: 0.0
                    moves:
                    - number: 1
                      round: 1
                      seat: 0
                      move: '5'
                      wins:
                      - value: 0.3345446
                      - value: 0.3328165
                      - value: 0.3326389
                      best: null
                      cost: null
                      luck:
                        value: 0.0021598
                    - number: 2
                      round: 1
                      seat: 1
                      move: '12'
                      wins:
                      - value: 0.3356472
                      - value: 0.3277813
                      - value: 0.3365715
                      best: null
                      cost: null
                      luck:
                        value: -0.0050352
                    - number: 3
                      round: 1
                      seat: 2
                      move: '-4'
                      wins:
                      - value: 0.3304428
                      - value: 0.329456
                      - value: 0.3401012
                      best: null
                      cost: null
                      luck:
                        value: 0.0035297
                    - number: 4
                      round: 1
                      seat: 2
                      move: '@1'
                      wins:
                      - value: 0.3388266
                      - value: 0.3210852
                      - value: 0.3400882
                      best: '@0'
                      cost:
                        value: 1.3e-05
                      luck:
                        value: 0.0
                    - number: 5
                      round: 1
                      seat: 0
                      move: '9'
                      wins:
                      - value: 0.3388684
                      - value: 0.3207485
                      - value: 0.340383
                      best: hit
                      cost:
                        value: 0.0
                      luck:
                        value: 4.18e-05
                    - number: 6
                      round: 1
                      seat: 1
                      move: stay
                      wins:
                      - value: 0.3553095
                      - value: 0.2891814
                      - value: 0.355509
                      best: hit
                      cost:
                        value: 0.0315671
                      luck:
                        value: 0.0
                    - number: 7
                      round: 1
                      seat: 2
                      move: steal
                      wins:
                      - value: 0.3727671
                      - value: 0.2628326
                      - value: 0.3644003
                      best: null
                      cost: null
                      luck:
                        value: 0.0088913
                    - number: 8
                      round: 1
                      seat: 2
                      move: '@2'
                      wins:
                      - value: 0.370294
                      - value: 0.2672573
                      - value: 0.3624487
                      best: '@0'
                      cost:
                        value: 0.0019516
                      luck:
                        value: 0.0
                    - number: 9
                      round: 1
                      seat: 2
                      move: '@1:12'
                      wins:
                      - value: 0.370294
                      - value: 0.2672573
                      - value: 0.3624487
                      best: '@1:12'
                      cost:
                        value: 0.0
                      luck:
                        value: 0.0
                    winner: null
                    winners: []
                    method:
                      kind: model
                      assumptions:
                      - The next few cards are played out by the full rules. From there on, chances come
                        from a network that was fitted to self-play, and nobody's weak play is exploited.
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/thresholds:
    get:
      operationId: getVengeanceThresholds
      tags:
      - 'Flip 7: With a Vengeance'
      summary: When to stay, With a Vengeance
      description: 'The worth of every rule that stays at N points, of rules on the bust chance and of
        thresholds by the numbers held, each beside best play; and the chart of best play. As CSV: that
        chart, or with `chart` false the rules on points. As SVG: the rules on points.'
      parameters:
      - name: hand
        in: query
        description: The cards in front of you.
        required: false
        schema:
          type: string
        example: '1,3,7,10'
      - name: table
        in: query
        description: Other face-up or busted cards, which no reshuffle brings back this round. But while
          you owe draws, a Flip Four or Just One More here is at work, and is discarded after them.
        required: false
        schema:
          type: string
        example: unlucky_7
      - name: discards
        in: query
        description: The discard pile, played actions included. It becomes the draw pile when that runs
          out.
        required: false
        schema:
          type: string
      - name: draw_pile
        in: query
        description: The cards left to draw. By default, the deck less every card listed elsewhere.
        required: false
        schema:
          type: string
      - name: deck_count
        in: query
        description: How many decks are shuffled together.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2
          default: 1
      - name: brutal
        in: query
        description: Brutal Mode, in which a score can be below 0.
        required: false
        schema:
          type: boolean
          default: false
      - name: rules
        in: query
        description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
        required: false
        schema:
          type: string
      - name: actions
        in: query
        description: '`give_away`: you hand every modifier and action card to another player. `self`:
          you are alone, or all the others have busted, so they land on you.'
        required: false
        schema:
          type: string
          enum:
          - give_away
          - self
          default: give_away
      - name: forced_draws
        in: query
        description: Cards that you still owe to a Flip Four or a Just One More.
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: set_aside
        in: query
        description: The modifiers and actions that wait behind the forced draws, in the order drawn.
        required: false
        schema:
          type: string
      - name: stay_pending
        in: query
        description: 'You must stay after the forced draws: a Just One More, or you had stayed already.'
        required: false
        schema:
          type: boolean
          default: false
      - name: objective
        in: query
        description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
          In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
        required: false
        schema:
          type: string
      - name: include
        in: query
        description: 'Extras: `fractions`, where they are within the budget.'
        explode: false
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          default: []
      - name: chart
        in: query
        description: Whether to chart every set of numbers that the hand can reach.
        required: false
        schema:
          type: boolean
          default: true
        example: false
      - name: exact
        in: query
        description: Refuse with `over_budget` where the pile would be simplified.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceThresholds'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    optimal:
                      value: 25.964639841502
                    best_stay_at:
                      value:
                        value: 25.220499394626
                      expected_score:
                        value: 25.220499394626
                      loss:
                        value: 0.744140446876
                      threshold: 29
                    best_bust_chance:
                      value:
                        value: 25.331853956485
                      expected_score:
                        value: 25.331853956485
                      loss:
                        value: 0.632785885017
                      threshold: 0.25
                    by_numbers:
                      value:
                        value: 25.891416261773
                      expected_score:
                        value: 25.891416261773
                      loss:
                        value: 0.073223579729
                      limits:
                      - numbers: 4
                        stay_at: 29
                      - numbers: 5
                        stay_at: 30
                      - numbers: 6
                        stay_at: 40
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 4
                              max: 4
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            points:
                              min: 30
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            points:
                              min: 40
                          then: stay
                        otherwise: hit
                    break_even: null
                    stay_at:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 2
                    bust_chance:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0.05
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0.1
                    chart: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                      - The thresholds by numbers held are the best that a search found, with no proof.
                    position:
                      hand:
                      - '1'
                      - '3'
                      - '7'
                      - '10'
                      table:
                      - unlucky_7
                      discards: []
                      draw_pile:
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 5
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '13': 12
                        zero: 1
                        lucky_13: 1
                        '-2': 1
                        '-4': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 2
                      deck_count: 1
                      brutal: false
                      actions: give_away
                      forced_draws: 0
                      set_aside: []
                      stay_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postVengeanceThresholds
      tags:
      - 'Flip 7: With a Vengeance'
      summary: When to stay, With a Vengeance
      description: 'The worth of every rule that stays at N points, of rules on the bust chance and of
        thresholds by the numbers held, each beside best play; and the chart of best play. As CSV: that
        chart, or with `chart` false the rules on points. As SVG: the rules on points.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceThresholdsRequest'
            examples:
              example:
                value:
                  hand:
                  - 1
                  - 3
                  - 7
                  - 10
                  table:
                  - unlucky_7
                  chart: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceThresholds'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    optimal:
                      value: 25.964639841502
                    best_stay_at:
                      value:
                        value: 25.220499394626
                      expected_score:
                        value: 25.220499394626
                      loss:
                        value: 0.744140446876
                      threshold: 29
                    best_bust_chance:
                      value:
                        value: 25.331853956485
                      expected_score:
                        value: 25.331853956485
                      loss:
                        value: 0.632785885017
                      threshold: 0.25
                    by_numbers:
                      value:
                        value: 25.891416261773
                      expected_score:
                        value: 25.891416261773
                      loss:
                        value: 0.073223579729
                      limits:
                      - numbers: 4
                        stay_at: 29
                      - numbers: 5
                        stay_at: 30
                      - numbers: 6
                        stay_at: 40
                      strategy:
                        rules:
                        - if:
                            numbers:
                              min: 4
                              max: 4
                            points:
                              min: 29
                          then: stay
                        - if:
                            numbers:
                              min: 5
                              max: 5
                            points:
                              min: 30
                          then: stay
                        - if:
                            numbers:
                              min: 6
                              max: 6
                            points:
                              min: 40
                          then: stay
                        otherwise: hit
                    break_even: null
                    stay_at:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 1
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 2
                    bust_chance:
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0.05
                    - value:
                        value: 21.0
                      expected_score:
                        value: 21.0
                      loss:
                        value: 4.964639841502
                      threshold: 0.1
                    chart: []
                    method:
                      kind: model
                      assumptions:
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                      - The thresholds by numbers held are the best that a search found, with no proof.
                    position:
                      hand:
                      - '1'
                      - '3'
                      - '7'
                      - '10'
                      table:
                      - unlucky_7
                      discards: []
                      draw_pile:
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 5
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '13': 12
                        zero: 1
                        lucky_13: 1
                        '-2': 1
                        '-4': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 2
                      deck_count: 1
                      brutal: false
                      actions: give_away
                      forced_draws: 0
                      set_aside: []
                      stay_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/vengeance/verify:
    post:
      operationId: postVengeanceVerify
      tags:
      - 'Flip 7: With a Vengeance'
      summary: Verify a strategy, With a Vengeance
      description: 'A strategy''s worth, its loss against best play, and the hands with which it loses
        most. As CSV or SVG: the distribution of its score.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VengeanceVerifyRequest'
            examples:
              example:
                value:
                  hand:
                  - 3
                  - 7
                  - 10
                  strategy:
                    stay_at: 25
                  most_mistakes: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VengeanceVerification'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    value:
                      value: 24.094221816365
                    optimal:
                      value: 24.307630817356
                    loss:
                      value: 0.213409000991
                    expected_score:
                      value: 24.094221816365
                    bust:
                      value: 0.20678104504793
                    flip7:
                      value: 0.0045793754358875
                    mistakes:
                    - hand:
                      - '3'
                      - '5'
                      - '7'
                      - '10'
                      chosen: stay
                      best: hit
                      reach:
                        value: 0.056179775280899
                      visits:
                        value: 0.056179775280899
                      cost:
                        value: 1.7129621252413
                      loss:
                        value: 0.096233827260747
                    - hand:
                      - '3'
                      - '6'
                      - '7'
                      - '10'
                      chosen: stay
                      best: hit
                      reach:
                        value: 0.067415730337079
                      visits:
                        value: 0.067415730337079
                      cost:
                        value: 0.96033695370933
                      loss:
                        value: 0.064741817104
                    other_mistakes_loss:
                      value: 0.052433356626647
                    warnings: []
                    distribution:
                    - score: 0
                      probability:
                        value: 0.20678104504793
                    - score: 25
                      probability:
                        value: 0.058033742345441
                    - score: 26
                      probability:
                        value: 0.071091095483283
                    - score: 27
                      probability:
                        value: 0.0029015337662479
                    - score: 28
                      probability:
                        value: 0.092682594567516
                    - score: 29
                      probability:
                        value: 0.10571653371664
                    - score: 30
                      probability:
                        value: 0.0073593973155614
                    - score: 31
                      probability:
                        value: 0.12669843443834
                    - score: 32
                      probability:
                        value: 0.1412389984819
                    - score: 33
                      probability:
                        value: 0.15538008852491
                    - score: 34
                      probability:
                        value: 0.0051219594610211
                    - score: 35
                      probability:
                        value: 0.0092623650821459
                    - score: 36
                      probability:
                        value: 0.0063956162677155
                    - score: 37
                      probability:
                        value: 0.0067572218050237
                    - score: 38
                      probability:
                        value: 2.0874767232983e-09
                    - score: 39
                      probability:
                        value: 2.6396871355662e-09
                    - score: 40
                      probability:
                        value: 6.6683284216475e-09
                    - score: 41
                      probability:
                        value: 9.5441377628012e-09
                    - score: 42
                      probability:
                        value: 1.9337529453617e-06
                    - score: 43
                      probability:
                        value: 2.0797007133062e-06
                    - score: 44
                      probability:
                        value: 2.5091930360255e-06
                    - score: 45
                      probability:
                        value: 3.4939949983654e-06
                    - score: 46
                      probability:
                        value: 1.4318601577488e-05
                    - score: 47
                      probability:
                        value: 1.6154274966616e-05
                    - score: 48
                      probability:
                        value: 1.3908220288664e-05
                    - score: 49
                      probability:
                        value: 2.7363064450269e-05
                    - score: 50
                      probability:
                        value: 5.7653568113234e-05
                    - score: 51
                      probability:
                        value: 4.6226781824129e-05
                    - score: 52
                      probability:
                        value: 6.814985802889e-05
                    - score: 53
                      probability:
                        value: 0.00011913987932239
                    - score: 54
                      probability:
                        value: 0.0001459580683866
                    - score: 55
                      probability:
                        value: 0.00011938234093945
                    - score: 56
                      probability:
                        value: 0.00018209328222706
                    - score: 57
                      probability:
                        value: 0.00022993653440366
                    - score: 58
                      probability:
                        value: 0.00024843163735392
                    - score: 59
                      probability:
                        value: 0.00024461635945494
                    - score: 60
                      probability:
                        value: 0.00032903168566375
                    - score: 61
                      probability:
                        value: 0.00035676933269436
                    - score: 62
                      probability:
                        value: 0.00031116371015375
                    - score: 63
                      probability:
                        value: 0.00030678007157803
                    - score: 64
                      probability:
                        value: 0.00033291265158234
                    - score: 65
                      probability:
                        value: 0.00027516140737389
                    - score: 66
                      probability:
                        value: 0.00021526352769373
                    - score: 67
                      probability:
                        value: 0.00025108588427764
                    - score: 68
                      probability:
                        value: 0.00026453448167534
                    - score: 69
                      probability:
                        value: 0.00015843412234736
                    - score: 70
                      probability:
                        value: 1.5436900999928e-05
                    - score: 71
                      probability:
                        value: 0.0001791110499063
                    - score: 72
                      probability:
                        value: 1.7003948671003e-05
                    - score: 73
                      probability:
                        value: 1.7243072619523e-05
                    - score: 74
                      probability:
                        value: 1.8521735623973e-06
                    - score: 75
                      probability:
                        value: 1.2649681693699e-06
                    - score: 76
                      probability:
                        value: 1.1288404215174e-06
                    - score: 77
                      probability:
                        value: 1.271120786757e-06
                    - score: 78
                      probability:
                        value: 1.5805927395588e-07
                    - score: 79
                      probability:
                        value: 1.8264627212679e-07
                    - score: 80
                      probability:
                        value: 1.0699397006244e-07
                    - score: 81
                      probability:
                        value: 1.0699397006244e-07
                    method:
                      kind: model
                      assumptions:
                      - You hand every modifier and action card to another player.
                      - No one else draws a card or ends the round.
                      - 'Staying banks nothing in this game: until the round ends, other players can add
                        to your hand, take from it or bust it. These values assume that none of them does.'
                    position:
                      hand:
                      - '3'
                      - '7'
                      - '10'
                      table: []
                      discards: []
                      draw_pile:
                        '1': 1
                        '2': 2
                        '3': 2
                        '4': 4
                        '5': 5
                        '6': 6
                        '7': 5
                        '8': 8
                        '9': 9
                        '10': 9
                        '11': 11
                        '12': 12
                        '13': 12
                        zero: 1
                        unlucky_7: 1
                        lucky_13: 1
                        '-2': 1
                        '-4': 1
                        '-6': 1
                        '-8': 1
                        '-10': 1
                        div_2: 1
                        just_one_more: 2
                        flip_four: 2
                        discard: 2
                        swap: 2
                        steal: 2
                      deck_count: 1
                      brutal: false
                      actions: give_away
                      forced_draws: 0
                      set_aside: []
                      stay_pending: false
                      objective: expected_score
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/odds:
    get:
      operationId: getFliptoonsOdds
      tags:
      - FlipToons
      summary: A deck's fame over all shuffles
      description: 'The distribution of a flip''s fame, from the start or from a part-flipped grid, and
        the chance to afford each market price or reach 30. As CSV or SVG: the distribution.'
      parameters:
      - name: context
        in: query
        description: What lies around the deck.
        required: false
        schema:
          type: string
      - name: toon_order
        in: query
        description: 'With `order`: the toon cards that snakes or mongooses drew.'
        required: false
        schema:
          type: string
      - name: bottom_order
        in: query
        description: 'With an `order` that is not the whole deck: the cards that mongooses took from the
          bottom of the shuffled deck, in turn.'
        required: false
        schema:
          type: string
      - name: deck
        in: query
        description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
          cards.
        required: true
        schema:
          type: string
        example: starter,sheep
      - name: order
        in: query
        description: The cards taken from the top so far, in turn, with any that a snake dismissed.
        required: false
        schema:
          type: string
      - name: grid
        in: query
        description: In place of `order`, the part-flipped grid. As spaces, or as text such as `ostrich+bee,
          eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the bottom and brackets
          mark a face-down card.
        required: false
        schema:
          type: string
      - name: targets
        in: query
        description: More amounts of fame for `at_least`.
        explode: false
        required: false
        schema:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 500
          maxItems: 50
          default: []
      - name: include
        in: query
        description: 'Extras: `worth` adds `cards`. Exact answers always have `fractions`.'
        explode: false
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - worth
            - fractions
          maxItems: 20
          default: []
      - name: exact
        in: query
        description: Refuse with `over_budget` where the answer would be an estimate.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsOdds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    mean:
                      value: 6.476190476190476
                      fraction: '136/21'
                    distribution:
                    - fame: 3
                      probability:
                        value: 0.006349206349206349
                        fraction: '2/315'
                    - fame: 4
                      probability:
                        value: 0.1746031746031746
                        fraction: '11/63'
                    - fame: 5
                      probability:
                        value: 0.19523809523809524
                        fraction: '41/210'
                    - fame: 6
                      probability:
                        value: 0.2365079365079365
                        fraction: '149/630'
                    - fame: 7
                      probability:
                        value: 0.10476190476190476
                        fraction: '11/105'
                    - fame: 8
                      probability:
                        value: 0.0873015873015873
                        fraction: '11/126'
                    - fame: 9
                      probability:
                        value: 0.047619047619047616
                        fraction: '1/21'
                    - fame: 10
                      probability:
                        value: 0.12063492063492064
                        fraction: '38/315'
                    - fame: 11
                      probability:
                        value: 0.026984126984126985
                        fraction: '17/630'
                    at_least:
                    - fame: 3
                      probability:
                        value: 1.0
                        fraction: '1'
                    - fame: 4
                      probability:
                        value: 0.9936507936507937
                        fraction: '313/315'
                    - fame: 7
                      probability:
                        value: 0.3873015873015873
                        fraction: '122/315'
                    - fame: 10
                      probability:
                        value: 0.14761904761904762
                        fraction: '31/210'
                    - fame: 15
                      probability:
                        value: 0.0
                        fraction: '0'
                    - fame: 30
                      probability:
                        value: 0.0
                        fraction: '0'
                    method:
                      kind: exact
                      assumptions: []
                    position:
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        sheep: 1
                      context:
                        solo: false
                        critics_choice: false
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postFliptoonsOdds
      tags:
      - FlipToons
      summary: A deck's fame over all shuffles
      description: 'The distribution of a flip''s fame, from the start or from a part-flipped grid, and
        the chance to afford each market price or reach 30. As CSV or SVG: the distribution.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsOddsRequest'
            examples:
              example:
                value:
                  deck:
                  - starter
                  - sheep
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsOdds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    mean:
                      value: 6.476190476190476
                      fraction: '136/21'
                    distribution:
                    - fame: 3
                      probability:
                        value: 0.006349206349206349
                        fraction: '2/315'
                    - fame: 4
                      probability:
                        value: 0.1746031746031746
                        fraction: '11/63'
                    - fame: 5
                      probability:
                        value: 0.19523809523809524
                        fraction: '41/210'
                    - fame: 6
                      probability:
                        value: 0.2365079365079365
                        fraction: '149/630'
                    - fame: 7
                      probability:
                        value: 0.10476190476190476
                        fraction: '11/105'
                    - fame: 8
                      probability:
                        value: 0.0873015873015873
                        fraction: '11/126'
                    - fame: 9
                      probability:
                        value: 0.047619047619047616
                        fraction: '1/21'
                    - fame: 10
                      probability:
                        value: 0.12063492063492064
                        fraction: '38/315'
                    - fame: 11
                      probability:
                        value: 0.026984126984126985
                        fraction: '17/630'
                    at_least:
                    - fame: 3
                      probability:
                        value: 1.0
                        fraction: '1'
                    - fame: 4
                      probability:
                        value: 0.9936507936507937
                        fraction: '313/315'
                    - fame: 7
                      probability:
                        value: 0.3873015873015873
                        fraction: '122/315'
                    - fame: 10
                      probability:
                        value: 0.14761904761904762
                        fraction: '31/210'
                    - fame: 15
                      probability:
                        value: 0.0
                        fraction: '0'
                    - fame: 30
                      probability:
                        value: 0.0
                        fraction: '0'
                    method:
                      kind: exact
                      assumptions: []
                    position:
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        sheep: 1
                      context:
                        solo: false
                        critics_choice: false
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/score:
    post:
      operationId: postFliptoonsScore
      tags:
      - FlipToons
      summary: The fame of one flip
      description: Lays out the cards in the order drawn, or takes a finished grid, and gives each card's
        fame with its reason.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsScoreRequest'
            examples:
              example:
                value:
                  order:
                  - caterpillar
                  - sheep
                  - caterpillar
                  - dragonfly
                  - bee
                  - camel
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsScore'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    fame: 12
                    grid:
                    - row: 0
                      column: 0
                      cards:
                      - id: caterpillar
                        face_up: true
                        fame: 0
                        reason: always 0
                        gained: false
                    - row: 0
                      column: 1
                      cards:
                      - id: sheep
                        face_up: true
                        fame: 5
                        reason: '1 + 4 (in the middle column)'
                        gained: false
                    - row: 0
                      column: 2
                      cards:
                      - id: caterpillar
                        face_up: true
                        fame: 0
                        reason: always 0
                        gained: false
                    - row: 1
                      column: 0
                      cards:
                      - id: dragonfly
                        face_up: true
                        fame: 2
                        reason: '0 + 2 (different adjacent names: 2)'
                        gained: false
                    - row: 1
                      column: 1
                      cards:
                      - id: bee
                        face_up: true
                        fame: 1
                        reason: always 1
                        gained: false
                    - row: 1
                      column: 2
                      cards:
                      - id: camel
                        face_up: true
                        fame: 4
                        reason: '2 + 2 (camels: 1 here, at most 0 elsewhere)'
                        gained: false
                    extras: []
                    dismissed_in_flip: []
                    gained: []
                    cards_left: 0
                    method:
                      kind: exact
                      assumptions:
                      - 'With no `market` given: for camel, the market shows no card that counts.'
                      - 'With no `opponents` given: for camel, no opponent shows a card that counts.'
                    position:
                      context:
                        solo: false
                        critics_choice: false
                      order:
                      - caterpillar
                      - sheep
                      - caterpillar
                      - dragonfly
                      - bee
                      - camel
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/thresholds:
    get:
      operationId: getFliptoonsThresholds
      tags:
      - FlipToons
      summary: When to stop hiring, thinning or re-flipping
      description: 'What a hire must be worth, each card''s gain, the best deck of each size, and the
        fame below which to flip again. As CSV or SVG: the best deck of each size.'
      parameters:
      - name: deck
        in: query
        description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
          cards.
        required: true
        schema:
          type: string
        example: '2 peacocks, 2 horses, snail'
      - name: objective
        in: query
        description: 'What to maximise in the next flip: `mean` fame, the chance to `reach` a fame, or
          the chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`.'
        required: false
        schema:
          type: string
      - name: fame
        in: query
        description: This flip's fame, to decide on a re-flip.
        required: false
        schema:
          type: integer
          minimum: -500
          maximum: 500
        example: 20
      - name: smallest_deck
        in: query
        description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as on
          Board Game Arena''s rules page.'
        required: false
        schema:
          type: integer
          minimum: 3
          maximum: 4
          default: 3
      - name: context
        in: query
        description: What lies around the deck at its next flip.
        required: false
        schema:
          type: string
      - name: exact
        in: query
        description: Refuse with `over_budget` where the answer would be an estimate.
        required: false
        schema:
          type: boolean
          default: false
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsThresholds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    value:
                      value: 20.0
                      fraction: '20'
                    hire_above:
                      value: 0.0
                      fraction: '0'
                    cards:
                    - card: snail
                      hire_gain: null
                      dismiss_gain:
                        value: -2.0
                        fraction: '-2'
                    - card: ostrich
                      hire_gain:
                        value: 1.0
                        fraction: '1'
                      dismiss_gain: null
                    - card: eagle
                      hire_gain:
                        value: 0.6666666666666666
                        fraction: '2/3'
                      dismiss_gain: null
                    - card: donkey
                      hire_gain:
                        value: 3.5
                        fraction: '7/2'
                      dismiss_gain: null
                    - card: butterfly
                      hire_gain:
                        value: 2.0
                        fraction: '2'
                      dismiss_gain: null
                    - card: dog
                      hire_gain:
                        value: 0.0
                        fraction: '0'
                      dismiss_gain: null
                    - card: goat
                      hire_gain:
                        value: 2.5
                        fraction: '5/2'
                      dismiss_gain: null
                    - card: sheep
                      hire_gain:
                        value: 2.3333333333333335
                        fraction: '7/3'
                      dismiss_gain: null
                    - card: camel
                      hire_gain:
                        value: 4.0
                        fraction: '4'
                      dismiss_gain: null
                    - card: rabbit
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: horse
                      hire_gain: null
                      dismiss_gain:
                        value: -4.0
                        fraction: '-4'
                    - card: snake
                      hire_gain:
                        value: 0.6299571513002364
                        fraction: '85271/135360'
                      dismiss_gain: null
                    - card: elephant
                      hire_gain:
                        value: 3.6666666666666665
                        fraction: '11/3'
                      dismiss_gain: null
                    - card: rooster
                      hire_gain:
                        value: 4.0
                        fraction: '4'
                      dismiss_gain: null
                    - card: cat
                      hire_gain:
                        value: 1.0
                        fraction: '1'
                      dismiss_gain: null
                    - card: alligator
                      hire_gain:
                        value: 6.0
                        fraction: '6'
                      dismiss_gain: null
                    - card: lion
                      hire_gain:
                        value: 3.933333333333333
                        fraction: '59/15'
                      dismiss_gain: null
                    - card: monkey
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: pig
                      hire_gain:
                        value: 0.0
                        fraction: '0'
                      dismiss_gain: null
                    - card: peacock
                      hire_gain: null
                      dismiss_gain:
                        value: -5.0
                        fraction: '-5'
                    - card: turkey
                      hire_gain:
                        value: 5.0
                        fraction: '5'
                      dismiss_gain: null
                    - card: bull
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: tiger
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: deer
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: bear
                      hire_gain:
                        value: 7.0
                        fraction: '7'
                      dismiss_gain: null
                    - card: cow
                      hire_gain:
                        value: 4.766666666666667
                        fraction: '143/30'
                      dismiss_gain: null
                    by_size:
                    - size: 5
                      value:
                        value: 20.0
                        fraction: '20'
                      deck:
                        snail: 1
                        horse: 2
                        peacock: 2
                      dismiss: {}
                      proven: true
                    - size: 4
                      value:
                        value: 18.0
                        fraction: '18'
                      deck:
                        horse: 2
                        peacock: 2
                      dismiss:
                        snail: 1
                      proven: true
                    - size: 3
                      value:
                        value: 14.0
                        fraction: '14'
                      deck:
                        horse: 1
                        peacock: 2
                      dismiss:
                        snail: 1
                        horse: 1
                      proven: true
                    best_size: 5
                    stop: false
                    reflip_below:
                      value: 20.0
                      fraction: '20'
                    reflip: false
                    reflip_better:
                      value: 0.0
                      fraction: '0'
                    method:
                      kind: exact
                      assumptions:
                      - The plain card of hire_above has rank 15.
                      - 'With no `market` given: for dog, camel, the market shows no card that counts.'
                      - 'With no `opponents` given: for dog, camel, no opponent shows a card that counts.'
                      - 'With no `dismissed` given: for cat, tiger, your dismissed pile starts empty.'
                      - 'No toon_deck was given: for a snake or mongoose, it holds the toon cards that
                        the request does not place elsewhere, each equally likely.'
                    position:
                      context:
                        solo: false
                        critics_choice: false
                      deck:
                        snail: 1
                        horse: 2
                        peacock: 2
                      objective: mean
                      fame: 20
                      smallest_deck: 3
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: postFliptoonsThresholds
      tags:
      - FlipToons
      summary: When to stop hiring, thinning or re-flipping
      description: 'What a hire must be worth, each card''s gain, the best deck of each size, and the
        fame below which to flip again. As CSV or SVG: the best deck of each size.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsThresholdsRequest'
            examples:
              example:
                value:
                  deck: '2 peacocks, 2 horses, snail'
                  fame: 20
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsThresholds'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    value:
                      value: 20.0
                      fraction: '20'
                    hire_above:
                      value: 0.0
                      fraction: '0'
                    cards:
                    - card: snail
                      hire_gain: null
                      dismiss_gain:
                        value: -2.0
                        fraction: '-2'
                    - card: ostrich
                      hire_gain:
                        value: 1.0
                        fraction: '1'
                      dismiss_gain: null
                    - card: eagle
                      hire_gain:
                        value: 0.6666666666666666
                        fraction: '2/3'
                      dismiss_gain: null
                    - card: donkey
                      hire_gain:
                        value: 3.5
                        fraction: '7/2'
                      dismiss_gain: null
                    - card: butterfly
                      hire_gain:
                        value: 2.0
                        fraction: '2'
                      dismiss_gain: null
                    - card: dog
                      hire_gain:
                        value: 0.0
                        fraction: '0'
                      dismiss_gain: null
                    - card: goat
                      hire_gain:
                        value: 2.5
                        fraction: '5/2'
                      dismiss_gain: null
                    - card: sheep
                      hire_gain:
                        value: 2.3333333333333335
                        fraction: '7/3'
                      dismiss_gain: null
                    - card: camel
                      hire_gain:
                        value: 4.0
                        fraction: '4'
                      dismiss_gain: null
                    - card: rabbit
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: horse
                      hire_gain: null
                      dismiss_gain:
                        value: -4.0
                        fraction: '-4'
                    - card: snake
                      hire_gain:
                        value: 0.6299571513002364
                        fraction: '85271/135360'
                      dismiss_gain: null
                    - card: elephant
                      hire_gain:
                        value: 3.6666666666666665
                        fraction: '11/3'
                      dismiss_gain: null
                    - card: rooster
                      hire_gain:
                        value: 4.0
                        fraction: '4'
                      dismiss_gain: null
                    - card: cat
                      hire_gain:
                        value: 1.0
                        fraction: '1'
                      dismiss_gain: null
                    - card: alligator
                      hire_gain:
                        value: 6.0
                        fraction: '6'
                      dismiss_gain: null
                    - card: lion
                      hire_gain:
                        value: 3.933333333333333
                        fraction: '59/15'
                      dismiss_gain: null
                    - card: monkey
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: pig
                      hire_gain:
                        value: 0.0
                        fraction: '0'
                      dismiss_gain: null
                    - card: peacock
                      hire_gain: null
                      dismiss_gain:
                        value: -5.0
                        fraction: '-5'
                    - card: turkey
                      hire_gain:
                        value: 5.0
                        fraction: '5'
                      dismiss_gain: null
                    - card: bull
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: tiger
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: deer
                      hire_gain:
                        value: 3.0
                        fraction: '3'
                      dismiss_gain: null
                    - card: bear
                      hire_gain:
                        value: 7.0
                        fraction: '7'
                      dismiss_gain: null
                    - card: cow
                      hire_gain:
                        value: 4.766666666666667
                        fraction: '143/30'
                      dismiss_gain: null
                    by_size:
                    - size: 5
                      value:
                        value: 20.0
                        fraction: '20'
                      deck:
                        snail: 1
                        horse: 2
                        peacock: 2
                      dismiss: {}
                      proven: true
                    - size: 4
                      value:
                        value: 18.0
                        fraction: '18'
                      deck:
                        horse: 2
                        peacock: 2
                      dismiss:
                        snail: 1
                      proven: true
                    - size: 3
                      value:
                        value: 14.0
                        fraction: '14'
                      deck:
                        horse: 1
                        peacock: 2
                      dismiss:
                        snail: 1
                        horse: 1
                      proven: true
                    best_size: 5
                    stop: false
                    reflip_below:
                      value: 20.0
                      fraction: '20'
                    reflip: false
                    reflip_better:
                      value: 0.0
                      fraction: '0'
                    method:
                      kind: exact
                      assumptions:
                      - The plain card of hire_above has rank 15.
                      - 'With no `market` given: for dog, camel, the market shows no card that counts.'
                      - 'With no `opponents` given: for dog, camel, no opponent shows a card that counts.'
                      - 'With no `dismissed` given: for cat, tiger, your dismissed pile starts empty.'
                      - 'No toon_deck was given: for a snake or mongoose, it holds the toon cards that
                        the request does not place elsewhere, each equally likely.'
                    position:
                      context:
                        solo: false
                        critics_choice: false
                      deck:
                        snail: 1
                        horse: 2
                        peacock: 2
                      objective: mean
                      fame: 20
                      smallest_deck: 3
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/market:
    post:
      operationId: postFliptoonsMarket
      tags:
      - FlipToons
      summary: Whom to hire and dismiss
      description: Every legal Market turn, with its cards' effects, ranked by what it does for the next
        flip.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsMarketRequest'
            examples:
              example:
                value:
                  deck: starter
                  grid: caterpillar bee skunk / snail dragonfly caterpillar
                  fame: 4
                  market:
                  - eagle
                  - butterfly
                  - goat
                  - rooster
                  - bull
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsMarket'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    turns:
                    - summary: hire butterfly for 4, dismiss caterpillar (free, by butterfly)
                      actions:
                      - action: hire
                        card: butterfly
                        cost: 4
                      - action: dismiss
                        card: caterpillar
                        cost: 0
                        by: butterfly
                        row: 0
                        column: 0
                      passes: false
                      spent: 4
                      deck:
                        caterpillar: 1
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        butterfly: 1
                      dismissed:
                        caterpillar: 1
                      market:
                      - eagle
                      - null
                      - goat
                      - rooster
                      - bull
                      value:
                        value: 7.333333333333333
                        fraction: '22/3'
                      gain:
                        value: 2.1666666666666665
                        fraction: '13/6'
                      mean:
                        value: 7.333333333333333
                        fraction: '22/3'
                    - summary: hire eagle for 3
                      actions:
                      - action: hire
                        card: eagle
                        cost: 3
                      passes: false
                      spent: 3
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        eagle: 1
                      dismissed: {}
                      market:
                      - null
                      - butterfly
                      - goat
                      - rooster
                      - bull
                      value:
                        value: 7.104761904761904
                        fraction: '746/105'
                      gain:
                        value: 1.938095238095238
                        fraction: '407/210'
                      mean:
                        value: 7.104761904761904
                        fraction: '746/105'
                    - summary: hire butterfly for 4
                      actions:
                      - action: hire
                        card: butterfly
                        cost: 4
                      passes: false
                      spent: 4
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        butterfly: 1
                      dismissed: {}
                      market:
                      - eagle
                      - null
                      - goat
                      - rooster
                      - bull
                      value:
                        value: 6.190476190476191
                        fraction: '130/21'
                      gain:
                        value: 1.0238095238095237
                        fraction: '43/42'
                      mean:
                        value: 6.190476190476191
                        fraction: '130/21'
                    - summary: pass
                      actions: []
                      passes: true
                      spent: 0
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      dismissed: {}
                      market:
                      - eagle
                      - butterfly
                      - goat
                      - rooster
                      - bull
                      value:
                        value: 5.166666666666667
                        fraction: '31/6'
                      gain:
                        value: 0.0
                        fraction: '0'
                      mean:
                        value: 5.166666666666667
                        fraction: '31/6'
                    - summary: dismiss caterpillar for 3
                      actions:
                      - action: dismiss
                        card: caterpillar
                        cost: 3
                        row: 0
                        column: 0
                      passes: false
                      spent: 3
                      deck:
                        caterpillar: 1
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      dismissed:
                        caterpillar: 1
                      market:
                      - eagle
                      - butterfly
                      - goat
                      - rooster
                      - bull
                      value:
                        value: 5.0
                        fraction: '5'
                      gain:
                        value: -0.16666666666666666
                        fraction: '-1/6'
                      mean:
                        value: 5.0
                        fraction: '5'
                    method:
                      kind: exact
                      assumptions: []
                    position:
                      context:
                        solo: false
                        critics_choice: false
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      grid:
                      - row: 0
                        column: 0
                        cards:
                        - id: caterpillar
                          face_up: true
                          gained: false
                      - row: 0
                        column: 1
                        cards:
                        - id: bee
                          face_up: true
                          gained: false
                      - row: 0
                        column: 2
                        cards:
                        - id: skunk
                          face_up: true
                          gained: false
                      - row: 1
                        column: 0
                        cards:
                        - id: snail
                          face_up: true
                          gained: false
                      - row: 1
                        column: 1
                        cards:
                        - id: dragonfly
                          face_up: true
                          gained: false
                      - row: 1
                        column: 2
                        cards:
                        - id: caterpillar
                          face_up: true
                          gained: false
                      fame: 4
                      market:
                      - eagle
                      - butterfly
                      - goat
                      - rooster
                      - bull
                      actions_left: 2
                      free_dismiss: {}
                      pending: []
                      smallest_deck: 3
                      other_dismissed: {}
                      objective: mean
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/final-flip:
    post:
      operationId: postFliptoonsFinalFlip
      tags:
      - FlipToons
      summary: Who wins the Final Flip
      description: Each player's chance to score the most, with ties flipped again. Dogs, camels and foxes
        see the other players' grids.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsFinalFlipRequest'
            examples:
              example:
                value:
                  players:
                  - deck: starter, camel, dog
                  - deck: starter, 2 camels, dog
                  critics_choice: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsFinalFlip'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    players:
                    - seat: 0
                      win:
                        value: 0.5391529207407557
                        fraction: '1041658/1932027'
                    - seat: 1
                      win:
                        value: 0.4608470792592443
                        fraction: '890369/1932027'
                    method:
                      kind: exact
                      assumptions:
                      - 'Seat 0: With no `market` given: for dog, camel, the market shows no card that
                        counts.'
                      - 'Seat 1: With no `market` given: for dog, camel, the market shows no card that
                        counts.'
                    position:
                      players:
                      - deck:
                          caterpillar: 2
                          skunk: 1
                          dragonfly: 1
                          bee: 1
                          snail: 1
                          dog: 1
                          camel: 1
                      - deck:
                          caterpillar: 2
                          skunk: 1
                          dragonfly: 1
                          bee: 1
                          snail: 1
                          dog: 1
                          camel: 2
                      critics_choice: 0
                      context:
                        solo: false
                        critics_choice: false
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/solo:
    post:
      operationId: postFliptoonsSolo
      tags:
      - FlipToons
      summary: The best turn of a solo game
      description: Whom to hire and dismiss to make 30 fame before the toon deck runs out, and the chance
        to do so. Exact on the last turn, and a forecast before it.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsSoloRequest'
            examples:
              example:
                value:
                  deck: '2 peacocks, horse, tiger, bear'
                  face_up: '2 peacocks, horse, tiger, bear'
                  fame: 10
                  market:
                  - ostrich
                  - eagle
                  - goat
                  - lion
                  - cow
                  context:
                    toon_deck: goat, sheep, cat
                    dismissed: '3 caterpillars, bee'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsSolo'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    best:
                      summary: hire lion for 10
                      actions:
                      - action: hire
                        card: lion
                        cost: 10
                      passes: false
                      spent: 10
                      deck:
                        horse: 1
                        lion: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      dismissed:
                        caterpillar: 3
                        bee: 1
                      market:
                      - ostrich
                      - eagle
                      - goat
                      win:
                        value: 1.0
                        fraction: '1'
                      cost:
                        value: 0.0
                        fraction: '0'
                      win_next_flip:
                        value: 1.0
                        fraction: '1'
                      mean:
                        value: 31.0
                        fraction: '31'
                      toons_left: 0
                    win:
                      value: 1.0
                      fraction: '1'
                    turns:
                    - summary: hire lion for 10
                      actions:
                      - action: hire
                        card: lion
                        cost: 10
                      passes: false
                      spent: 10
                      deck:
                        horse: 1
                        lion: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      dismissed:
                        caterpillar: 3
                        bee: 1
                      market:
                      - ostrich
                      - eagle
                      - goat
                      win:
                        value: 1.0
                        fraction: '1'
                      cost:
                        value: 0.0
                        fraction: '0'
                      win_next_flip:
                        value: 1.0
                        fraction: '1'
                      mean:
                        value: 31.0
                        fraction: '31'
                      toons_left: 0
                    - summary: hire goat for 7
                      actions:
                      - action: hire
                        card: goat
                        cost: 7
                      passes: false
                      spent: 7
                      deck:
                        goat: 1
                        horse: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      dismissed:
                        caterpillar: 3
                        bee: 1
                      market:
                      - ostrich
                      - eagle
                      - null
                      win:
                        value: 0.5
                        fraction: '1/2'
                      cost:
                        value: 0.5
                        fraction: '1/2'
                      win_next_flip:
                        value: 0.5
                        fraction: '1/2'
                      mean:
                        value: 30.5
                        fraction: '61/2'
                      toons_left: 0
                    - summary: hire eagle for 4
                      actions:
                      - action: hire
                        card: eagle
                        cost: 4
                      passes: false
                      spent: 4
                      deck:
                        eagle: 1
                        horse: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      dismissed:
                        caterpillar: 3
                        bee: 1
                      market:
                      - ostrich
                      - null
                      - goat
                      win:
                        value: 0.16666666666666666
                        fraction: '1/6'
                      cost:
                        value: 0.8333333333333334
                        fraction: '5/6'
                      win_next_flip:
                        value: 0.16666666666666666
                        fraction: '1/6'
                      mean:
                        value: 26.666666666666668
                        fraction: '80/3'
                      toons_left: 0
                    rated: []
                    last_turn: true
                    method:
                      kind: exact
                      assumptions: []
                    position:
                      context:
                        dismissed:
                          caterpillar: 3
                          bee: 1
                        toon_deck:
                          goat: 1
                          sheep: 1
                          cat: 1
                        solo: true
                        critics_choice: false
                      deck:
                        horse: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      face_up:
                        horse: 1
                        peacock: 2
                        tiger: 1
                        bear: 1
                      fame: 10
                      market:
                      - ostrich
                      - eagle
                      - goat
                      - lion
                      - cow
                      actions_left: 2
                      free_dismiss: {}
                      pending: []
                      smallest_deck: 3
                      toons_left: 3
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/game:
    post:
      operationId: postFliptoonsGame
      tags:
      - FlipToons
      summary: Who wins, and the best turn against other players
      description: Each player's chance to win the game, and your turns ranked by yours. It weighs reaching
        30 first, Critic's Choice and the Final Flip. Exact on the last turn before the Final Flip where
        that fits the budget, and otherwise a forecast.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsRaceRequest'
            examples:
              example:
                value:
                  players:
                  - deck: bee, snail, goat, sheep, lion
                  - deck: snail, goat, eagle, bull
                  face_up: bee, snail, goat, sheep, lion
                  fame: 4
                  market:
                  - ostrich
                  - donkey
                  - rabbit
                  - rooster
                  - bear
                  critics_choice: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsRace'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    players:
                    - seat: 0
                      win:
                        value: 0.5849056603773585
                        fraction: '31/53'
                    - seat: 1
                      win:
                        value: 0.41509433962264153
                        fraction: '22/53'
                    turns:
                    - summary: hire donkey for 4
                      actions:
                      - action: hire
                        card: donkey
                        cost: 4
                      passes: false
                      spent: 4
                      deck:
                        bee: 1
                        snail: 1
                        donkey: 1
                        goat: 1
                        sheep: 1
                        lion: 1
                      dismissed: {}
                      market:
                      - ostrich
                      - null
                      - rabbit
                      - rooster
                      - bear
                      win:
                        value: 0.5849056603773585
                        fraction: '31/53'
                      cost:
                        value: 0.0
                        fraction: '0'
                    - summary: hire ostrich for 3
                      actions:
                      - action: hire
                        card: ostrich
                        cost: 3
                      passes: false
                      spent: 3
                      deck:
                        bee: 1
                        snail: 1
                        ostrich: 1
                        goat: 1
                        sheep: 1
                        lion: 1
                      dismissed: {}
                      market:
                      - null
                      - donkey
                      - rabbit
                      - rooster
                      - bear
                      win:
                        value: 0.375
                        fraction: '3/8'
                      cost:
                        value: 0.2099056603773585
                        fraction: '89/424'
                    - summary: pass
                      actions: []
                      passes: true
                      spent: 0
                      deck:
                        bee: 1
                        snail: 1
                        goat: 1
                        sheep: 1
                        lion: 1
                      dismissed: {}
                      market:
                      - ostrich
                      - donkey
                      - rabbit
                      - rooster
                      - bear
                      win:
                        value: 0.21428571428571427
                        fraction: '3/14'
                      cost:
                        value: 0.3706199460916442
                        fraction: '275/742'
                    rated: []
                    method:
                      kind: exact
                      assumptions:
                      - 'You are the last to buy in this round: the others flip the decks given.'
                      - The Final Flip follows this round, and seat 1 has Critic's Choice.
                      - 'No discards were given: every toon card that is placed nowhere is in the toon
                        deck.'
                    position:
                      deck:
                        bee: 1
                        snail: 1
                        goat: 1
                        sheep: 1
                        lion: 1
                      face_up:
                        bee: 1
                        snail: 1
                        goat: 1
                        sheep: 1
                        lion: 1
                      fame: 4
                      market:
                      - ostrich
                      - donkey
                      - rabbit
                      - rooster
                      - bear
                      actions_left: 2
                      free_dismiss: {}
                      pending: []
                      smallest_deck: 3
                      me: 0
                      first_player: 1
                      last_round: true
                      critics_choice: 1
                      toons_left: 42
                      players:
                      - deck:
                          bee: 1
                          snail: 1
                          goat: 1
                          sheep: 1
                          lion: 1
                        dismissed: {}
                      - deck:
                          snail: 1
                          eagle: 1
                          goat: 1
                          bull: 1
                        dismissed: {}
                      context:
                        dismissed: {}
                        solo: false
                        critics_choice: false
                        player_count: 2
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/replay:
    post:
      operationId: postFliptoonsReplay
      tags:
      - FlipToons
      summary: Replay a game record
      description: 'Applies the rules to the cards as they came up: each round''s fame, the table as it
        stands, and the move that is awaited. An illegal move is refused by its number.'
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsToonReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: fliptoons
                    players: 2
                    moves:
                    - goat
                    - eagle
                    - bull
                    - rooster
                    - butterfly
                    - snail
                    - dragonfly
                    - bee
                    - caterpillar
                    - skunk
                    - caterpillar
                    - fame 6
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsToonReplay'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    rounds:
                    - - 6
                      - 6
                    winner: null
                    next:
                      seat: 0
                      awaits: choice
                      step: turn
                      card: null
                      legal:
                      - hire eagle
                      - hire butterfly
                      - dismiss caterpillar
                      - dismiss skunk
                      - dismiss bee
                      - dismiss dragonfly
                      - dismiss snail
                      - done
                      options:
                      - move: hire eagle
                        action: hire
                        card: eagle
                        cost: 3
                        position: 0
                      - move: hire butterfly
                        action: hire
                        card: butterfly
                        cost: 4
                        position: 1
                      - move: dismiss caterpillar
                        action: dismiss
                        card: caterpillar
                        cost: 3
                        row: 1
                        column: 0
                      - move: dismiss skunk
                        action: dismiss
                        card: skunk
                        cost: 5
                        row: 1
                        column: 1
                      - move: dismiss bee
                        action: dismiss
                        card: bee
                        cost: 5
                        row: 0
                        column: 2
                      - move: dismiss dragonfly
                        action: dismiss
                        card: dragonfly
                        cost: 5
                        row: 0
                        column: 1
                      - move: dismiss snail
                        action: dismiss
                        card: snail
                        cost: 5
                        row: 0
                        column: 0
                      - move: done
                        action: done
                        cost: 0
                    table:
                      round: 1
                      phase: market
                      first_player: 0
                      players:
                      - deck:
                          caterpillar: 2
                          skunk: 1
                          dragonfly: 1
                          bee: 1
                          snail: 1
                        dismissed: {}
                        flip:
                        - snail
                        - dragonfly
                        - bee
                        - caterpillar
                        - skunk
                        - caterpillar
                        gained: []
                        dismissed_in_flip: []
                        grid:
                        - row: 0
                          column: 0
                          cards:
                          - id: snail
                            face_up: true
                            fame: 2
                            reason: always 2
                            gained: false
                        - row: 0
                          column: 1
                          cards:
                          - id: dragonfly
                            face_up: true
                            fame: 3
                            reason: '0 + 3 (different adjacent names: 3)'
                            gained: false
                        - row: 0
                          column: 2
                          cards:
                          - id: bee
                            face_up: true
                            fame: 1
                            reason: always 1
                            gained: false
                        - row: 1
                          column: 0
                          cards:
                          - id: caterpillar
                            face_up: true
                            fame: 0
                            reason: always 0
                            gained: false
                        - row: 1
                          column: 1
                          cards:
                          - id: skunk
                            face_up: true
                            fame: 0
                            reason: always 0
                            gained: false
                        - row: 1
                          column: 2
                          cards:
                          - id: caterpillar
                            face_up: true
                            fame: 0
                            reason: always 0
                            gained: false
                        new_cards: []
                        fame: 6
                        extras: []
                        award: 0
                        to_spend: 6
                        actions_left: 2
                        pending: []
                        done: false
                        sits_out: false
                      - deck:
                          caterpillar: 2
                          skunk: 1
                          dragonfly: 1
                          bee: 1
                          snail: 1
                        dismissed: {}
                        flip: []
                        gained: []
                        dismissed_in_flip: []
                        grid: null
                        new_cards: []
                        fame: 6
                        extras: []
                        award: 0
                        to_spend: 6
                        actions_left: 2
                        pending: []
                        done: false
                        sits_out: false
                      market:
                      - eagle
                      - butterfly
                      - goat
                      - rooster
                      - bull
                      prices:
                      - 3
                      - 4
                      - 7
                      - 10
                      - 15
                      to_deal: []
                      to_discard: 0
                      seen: {}
                      toon_deck:
                        ostrich: 3
                        eagle: 1
                        donkey: 2
                        butterfly: 2
                        dog: 4
                        goat: 1
                        sheep: 2
                        camel: 5
                        rabbit: 4
                        horse: 2
                        snake: 2
                        elephant: 2
                        rooster: 1
                        cat: 2
                        alligator: 2
                        lion: 2
                        monkey: 2
                        pig: 1
                        peacock: 2
                        turkey: 2
                        tiger: 1
                        deer: 1
                        bear: 1
                        cow: 1
                      toons_left: 48
                      in_view: {}
                      last_round: false
                      final_flip: false
                      critics_choice: null
                      to_ask: []
                    record:
                      version: 1
                      game: fliptoons
                      players: 2
                      season: 1
                      moves:
                      - goat
                      - eagle
                      - bull
                      - rooster
                      - butterfly
                      - snail
                      - dragonfly
                      - bee
                      - caterpillar
                      - skunk
                      - caterpillar
                      - fame 6
                    method:
                      kind: exact
                      assumptions: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/game-review:
    post:
      operationId: postFliptoonsGameReview
      tags:
      - FlipToons
      summary: Review a game
      description: 'The chances to win after every move, what each choice cost, and each seat''s result
        split into luck and play. As SVG: a chart of the chances. As CSV: the moves.'
      parameters:
      - name: format
        in: query
        description: The form of the answer.
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsToonReplayRequest'
            examples:
              example:
                value:
                  record:
                    version: 1
                    game: fliptoons
                    players: 2
                    moves:
                    - goat
                    - eagle
                    - bull
                    - rooster
                    - butterfly
                    - snail
                    - dragonfly
                    - bee
                    - caterpillar
                    - skunk
                    - caterpillar
                    - fame 6
                    - done
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsToonGameReview'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    players:
                    - seat: 0
                      start:
                        value: 0.489247349315
                        low: 0.4861868313850007
                        high: 0.49230786724499936
                      luck:
                        value: 0.066642650685
                        low: 0.06293411971150951
                        high: 0.07035118165849048
                      cost:
                        value: 0.08831
                        low: 0.08655492519714755
                        high: 0.09006507480285245
                      from_others:
                        value: 0.0
                      final:
                        value: 0.46758
                        low: 0.4649588593554839
                        high: 0.47020114064451607
                    - seat: 1
                      start:
                        value: 0.510752650685
                        low: 0.5076921327550007
                        high: 0.5138131686149993
                      luck:
                        value: -0.066642650685
                        low: -0.07035118165849048
                        high: -0.06293411971150951
                      cost:
                        value: 0.0
                      from_others:
                        value: 0.08831
                        low: 0.08655492519714755
                        high: 0.09006507480285245
                      final:
                        value: 0.53242
                        low: 0.529798859355484
                        high: 0.535041140644516
                    mistakes:
                    - number: 13
                      round: 1
                      seat: 0
                      move: done
                      wins:
                      - value: 0.46758
                        low: 0.4649588593554839
                        high: 0.47020114064451607
                      - value: 0.53242
                        low: 0.5297988593554839
                        high: 0.5350411406445161
                      best: hire butterfly for 4, dismiss caterpillar (free, by butterfly)
                      cost:
                        value: 0.08831
                        low: 0.08655492519714755
                        high: 0.09006507480285245
                      luck:
                        value: 0.06806
                        low: 0.06567231453160319
                        high: 0.0704476854683968
                      turn: pass
                      best_moves:
                      - hire butterfly
                      - dismiss caterpillar
                      - done
                    moves:
                    - number: 1
                      round: 1
                      seat: 0
                      move: goat
                      wins:
                      - value: 0.48924734931506936
                        low: 0.4861868313852161
                        high: 0.4923078672449226
                      - value: 0.5107526506849307
                        low: 0.5076921327550774
                        high: 0.513813168614784
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 2
                      round: 1
                      seat: 0
                      move: eagle
                      wins:
                      - value: 0.48924734931506936
                        low: 0.4861868313852161
                        high: 0.4923078672449226
                      - value: 0.5107526506849307
                        low: 0.5076921327550774
                        high: 0.513813168614784
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 3
                      round: 1
                      seat: 0
                      move: bull
                      wins:
                      - value: 0.48924734931506936
                        low: 0.4861868313852161
                        high: 0.4923078672449226
                      - value: 0.5107526506849307
                        low: 0.5076921327550774
                        high: 0.513813168614784
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 4
                      round: 1
                      seat: 0
                      move: rooster
                      wins:
                      - value: 0.48924734931506936
                        low: 0.4861868313852161
                        high: 0.4923078672449226
                      - value: 0.5107526506849307
                        low: 0.5076921327550774
                        high: 0.513813168614784
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 5
                      round: 1
                      seat: 0
                      move: butterfly
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: -0.009803382035
                        low: -0.012865484664685279
                        high: -0.006741279405314721
                      turn: null
                      best_moves: null
                    - number: 6
                      round: 1
                      seat: 0
                      move: snail
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 7
                      round: 1
                      seat: 0
                      move: dragonfly
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 8
                      round: 1
                      seat: 0
                      move: bee
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 9
                      round: 1
                      seat: 0
                      move: caterpillar
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 10
                      round: 1
                      seat: 0
                      move: skunk
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 11
                      round: 1
                      seat: 0
                      move: caterpillar
                      wins:
                      - value: 0.4794439672800118
                        low: 0.4782664069252623
                        high: 0.48062152763476135
                      - value: 0.5205560327199882
                        low: 0.5193784723652386
                        high: 0.5217335930747378
                      best: null
                      cost: null
                      luck:
                        value: 0.0
                      turn: null
                      best_moves: null
                    - number: 12
                      round: 1
                      seat: 1
                      move: fame 6
                      wins:
                      - value: 0.48783
                        low: 0.4862187273121126
                        high: 0.4894412726878874
                      - value: 0.51217
                        low: 0.5105587273121126
                        high: 0.5137812726878874
                      best: null
                      cost: null
                      luck:
                        value: -0.00838603272
                        low: -0.010048017206477406
                        high: -0.006724048233522595
                      turn: null
                      best_moves: null
                    - number: 13
                      round: 1
                      seat: 0
                      move: done
                      wins:
                      - value: 0.46758
                        low: 0.4649588593554839
                        high: 0.47020114064451607
                      - value: 0.53242
                        low: 0.5297988593554839
                        high: 0.5350411406445161
                      best: hire butterfly for 4, dismiss caterpillar (free, by butterfly)
                      cost:
                        value: 0.08831
                        low: 0.08655492519714755
                        high: 0.09006507480285245
                      luck:
                        value: 0.06806
                        low: 0.06567231453160319
                        high: 0.0704476854683968
                      turn: pass
                      best_moves:
                      - hire butterfly
                      - dismiss caterpillar
                      - done
                    winner: null
                    winners: []
                    method:
                      kind: estimate
                      assumptions:
                      - 'Chances are the advisor''s: each deck''s next flip is sampled, and a network
                        that was fitted to self-play values the rest, as if everyone played to win from
                        there on. The intervals cover that sampling, and not the network''s errors.'
                      - A turn is set against the best turn on the same shuffles. The luck of a flip or
                        a deal is counted at its last card.
                      - Where a flip is given as its fame, the turn is set against turns that dismiss
                        only cards which it dismissed. If the fame is not known either, they spend no
                        more than it spent. Such a turn may have cost more than is shown. Effects that
                        hang on that grid count as luck.
                      seed: 1
                      trials: 2048
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
          headers:
            X-Method:
              description: 'With a table or a chart: the answer''s `method`, as JSON.'
              schema:
                type: string
            X-Warnings:
              description: 'With a table or a chart: any `warnings`, as JSON.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/flip:
    post:
      operationId: postFliptoonsFlip
      tags:
      - FlipToons
      summary: Follow a flip, card by card
      description: Lays out and scores the cards so far, and says which card is awaited.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsFlipSoFarRequest'
            examples:
              example:
                value:
                  deck: starter, ostrich
                  cards:
                  - ostrich
                  - bee
                  - dragonfly
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsProgress'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    fame: 4
                    grid:
                    - row: 0
                      column: 0
                      cards:
                      - id: ostrich
                        face_up: true
                        fame: 1
                        reason: always 1
                        gained: false
                      - id: bee
                        face_up: true
                        fame: 1
                        reason: always 1
                        gained: false
                    - row: 0
                      column: 1
                      cards:
                      - id: dragonfly
                        face_up: true
                        fame: 2
                        reason: '0 + 2 (different adjacent names: 2)'
                        gained: false
                    extras: []
                    dismissed_in_flip: []
                    gained: []
                    cards_left: 4
                    method:
                      kind: exact
                      assumptions: []
                    awaits: top
                    legal:
                      caterpillar: 2
                      skunk: 1
                      snail: 1
                    deck:
                      caterpillar: 2
                      skunk: 1
                      dragonfly: 1
                      bee: 1
                      snail: 1
                      ostrich: 1
                    dismissed: {}
                    pending: []
                    if_least: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/turns:
    post:
      operationId: postFliptoonsTurns
      tags:
      - FlipToons
      summary: Every legal Market turn
      description: What each turn leaves, after-market effects included. None is valued.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FliptoonsLegalTurnsRequest'
            examples:
              example:
                value:
                  deck: starter
                  face_up: starter
                  fame: 3
                  market:
                  - eagle
                  - goat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsLegalTurns'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    turns:
                    - summary: pass
                      actions: []
                      passes: true
                      spent: 0
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      dismissed: {}
                      market:
                      - eagle
                      - goat
                      - null
                      - null
                      - null
                    - summary: hire eagle for 3
                      actions:
                      - action: hire
                        card: eagle
                        cost: 3
                      passes: false
                      spent: 3
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                        eagle: 1
                      dismissed: {}
                      market:
                      - null
                      - goat
                      - null
                      - null
                      - null
                    - summary: dismiss caterpillar for 3
                      actions:
                      - action: dismiss
                        card: caterpillar
                        cost: 3
                      passes: false
                      spent: 3
                      deck:
                        caterpillar: 1
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      dismissed:
                        caterpillar: 1
                      market:
                      - eagle
                      - goat
                      - null
                      - null
                      - null
                    method:
                      kind: exact
                      assumptions: []
                    position:
                      context:
                        solo: false
                        critics_choice: false
                      deck:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      face_up:
                        caterpillar: 2
                        skunk: 1
                        dragonfly: 1
                        bee: 1
                        snail: 1
                      fame: 3
                      market:
                      - eagle
                      - goat
                      - null
                      - null
                      - null
                      actions_left: 2
                      free_dismiss: {}
                      pending: []
                      smallest_deck: 3
                      other_dismissed: {}
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/cards:
    get:
      operationId: getFliptoonsCards
      tags:
      - FlipToons
      summary: The cards of both seasons
      description: Each card's rank, copies, fame and effect.
      parameters: []
      responses:
        '200':
          description: The answer.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304.
              schema:
                type: string
            Cache-Control:
              description: A kept answer must be checked by its `ETag` before each use.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FliptoonsCards'
              examples:
                example:
                  summary: The answer to the example request, with lists cut to 3
                  value:
                    cards:
                    - id: caterpillar
                      name: Caterpillar
                      season: 1
                      rank: 0
                      copies: 2
                      fame: 0
                      dismiss_cost: 3
                      traits:
                      - starter
                      effect: No effect.
                      aliases: []
                    - id: skunk
                      name: Skunk
                      season: 1
                      rank: 0
                      copies: 1
                      fame: 0
                      dismiss_cost: 5
                      traits:
                      - starter
                      effect: When you alone score least, dismiss a card of your grid for free.
                      aliases: []
                    - id: dragonfly
                      name: Dragonfly
                      season: 1
                      rank: 0
                      copies: 1
                      fame: 0
                      dismiss_cost: 5
                      traits:
                      - starter
                      effect: '+1 for each different name next to it.'
                      aliases: []
                    method:
                      kind: exact
                      assumptions: []
        '304':
          description: The answer that `If-None-Match` names still holds.
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/fliptoons/spelling:
    post:
      operationId: postFliptoonsSpelling
      tags:
      - FlipToons
      summary: Read typed cards
      description: Turns any spelling that the other routes read into ids, and keeps the order.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpellingRequest'
            examples:
              example:
                value:
                  cards: '2 axolotls, horse'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Spelling'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    cards:
                    - axolotl
                    - axolotl
                    - horse
                    readings: []
                    warnings: []
                    method:
                      kind: exact
                      assumptions: []
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/batch:
    post:
      operationId: postBatch
      tags:
      - Service
      summary: Many questions in one call
      description: Up to 250 questions for any routes. They share one request's limit on work. A bad one
        fails alone.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            examples:
              example:
                value:
                  requests:
                  - path: /v1/flip7/odds
                    body:
                      hand:
                      - 12
                      - 11
                      - 10
                  - path: /v1/flip7/odds
                    body:
                      hand:
                      - 13
      responses:
        '200':
          description: The answers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              examples:
                example:
                  summary: The answer to the example request
                  value:
                    responses:
                    - status: 200
                      body:
                        advice: stay
                        score: 33
                        bust_next_card:
                          value: 0.32967032967032966
                          fraction: '30/91'
                        bust_in_three:
                          value: 0.7346174424826111
                          fraction: '1373/1869'
                        stay:
                          value: 33.0
                        hit:
                          value: 26.265415489828
                        best:
                          value: 33.0
                        method:
                          kind: model
                          assumptions:
                          - You hand every Freeze, Flip Three and spare Second Chance to another player.
                          - No one else draws a card, aims an action at you or ends the round.
                        position:
                          hand:
                          - '10'
                          - '11'
                          - '12'
                          table: []
                          discards: []
                          draw_pile:
                            '0': 1
                            '1': 1
                            '2': 2
                            '3': 3
                            '4': 4
                            '5': 5
                            '6': 6
                            '7': 7
                            '8': 8
                            '9': 9
                            '10': 9
                            '11': 10
                            '12': 11
                            '+2': 1
                            '+4': 1
                            '+6': 1
                            '+8': 1
                            '+10': 1
                            x2: 1
                            freeze: 3
                            flip_three: 3
                            second_chance: 3
                          deck_count: 1
                          actions: give_away
                          forced_draws: 0
                          freeze_pending: false
                          objective: expected_score
                    - status: 422
                      body:
                        type: about:blank
                        title: Unprocessable Content
                        status: 422
                        code: unknown_card
                        detail: 'hand: ''13'' is not a card; the numbers run from 0 to 12'
                        errors:
                        - field: hand
                          detail: '''13'' is not a card; the numbers run from 0 to 12'
        '400':
          $ref: '#/components/responses/Unreadable'
        '408':
          $ref: '#/components/responses/TimedOut'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /health:
    get:
      operationId: getHealth
      tags:
      - Service
      summary: Whether the service can answer
      responses:
        '200':
          description: It can answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/Unavailable'
  /metrics:
    get:
      operationId: getMetrics
      tags:
      - Service
      summary: Metrics for Prometheus
      responses:
        '200':
          description: Requests, their times and the sources of answers.
          content:
            text/plain:
              schema:
                type: string
  /openapi.yaml:
    get:
      operationId: getContract
      tags:
      - Service
      summary: This contract
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/yaml:
              schema:
                type: object
components:
  schemas:
    Probability:
      description: A probability or an expectation.
      type: object
      properties:
        value:
          description: The number, in floating point.
          type: number
        fraction:
          description: 'The same number exactly, in lowest terms: `17/91`, or `20`.'
          type: string
        low:
          description: For an estimate, the lower end of its 95% interval.
          type: number
        high:
          description: For an estimate, the upper end of its 95% interval.
          type: number
      required:
      - value
      additionalProperties: false
    Flip7Outcomes:
      description: How the round ends.
      type: object
      properties:
        expected_score:
          description: The mean banked score.
          $ref: '#/components/schemas/Probability'
        bust:
          description: The chance to bust.
          $ref: '#/components/schemas/Probability'
        flip7:
          description: The chance to collect seven different numbers.
          $ref: '#/components/schemas/Probability'
        distribution:
          description: The chance of each banked score. A bust counts as 0.
          type: array
          items:
            type: object
            properties:
              score:
                description: The outcome.
                type: integer
              probability:
                description: Its chance.
                $ref: '#/components/schemas/Probability'
            required:
            - probability
            - score
            additionalProperties: false
      required:
      - expected_score
      - bust
      - flip7
      - distribution
      additionalProperties: false
    Flip7NextCard:
      description: A card that can come next.
      type: object
      properties:
        card:
          description: Its id.
          type: string
        probability:
          description: The chance that it does.
          $ref: '#/components/schemas/Probability'
        busts:
          description: Whether it busts the hand.
          type: boolean
        value:
          description: The value of best play after it, in the objective's unit.
          $ref: '#/components/schemas/Probability'
      required:
      - card
      - probability
      - busts
      - value
      additionalProperties: false
    Method:
      description: How an answer was obtained.
      type: object
      properties:
        kind:
          description: '`exact` is the rules, computed in full. A `model` rests on what `assumptions`
            states: a simpler game, a fitted network or a fixed sample. An `estimate` is sampled, and
            has 95% intervals.'
          type: string
          enum:
          - exact
          - model
          - estimate
        assumptions:
          description: What was taken for granted, a sentence each.
          type: array
          items:
            type: string
        seed:
          description: Where something was sampled, the seed of its random numbers.
          type: integer
        trials:
          description: Where something was sampled, the size of the sample.
          type: integer
      required:
      - kind
      - assumptions
      additionalProperties: false
    HouseRules:
      description: Where a table departs from the printed rules.
      type: object
      properties:
        ties:
          description: 'After a tie for the lead at the target. `tied_play_on`: the others sit out for
            good. `shared`: the game ends, and a chance to win is the share. Default: `all_play_on`.'
          type: string
          enum:
          - all_play_on
          - tied_play_on
          - shared
          x-default: all_play_on
        shuffle:
          description: '`each_round`: every round starts from the whole deck. Default: `when_empty`.'
          type: string
          enum:
          - when_empty
          - each_round
          x-default: when_empty
        after_bust:
          description: '`aim`: a player who busts in a Flip Three still aims the cards set aside. Only
            in the base game. Default: `lapse`.'
          type: string
          enum:
          - lapse
          - aim
          x-default: lapse
        bonus:
          description: 'The points for a Flip 7. Default: `15`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 15
        missing:
          description: 'Cards that are lost or taken out, and never come back. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
      additionalProperties: false
    Flip7Position:
      description: A position as it was read. It can be sent back as a request.
      type: object
      properties:
        hand:
          description: The cards in front of you.
          type: array
          items:
            type: string
        table:
          description: Cards in front of the other players, which no reshuffle brings back this round.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, which becomes the draw pile when that runs out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you.'
          type: string
          enum:
          - give_away
          - self
        forced_draws:
          description: Cards that you still owe to a Flip Three.
          type: integer
          minimum: 0
          maximum: 18
        freeze_pending:
          description: A Freeze on you waits behind the forced draws.
          type: boolean
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
      additionalProperties: false
      required:
      - hand
      - table
      - discards
      - deck_count
      - actions
      - forced_draws
      - freeze_pending
      - objective
    Flip7Odds:
      description: The odds of a position. `stay`, `hit` and `best` are in the objective's unit.
      type: object
      properties:
        advice:
          description: The better move. A tie is `stay`.
          type: string
          enum:
          - hit
          - stay
        score:
          description: The points that the hand would bank now.
          type: integer
        bust_next_card:
          description: The chance that the next card busts the hand.
          $ref: '#/components/schemas/Probability'
        bust_in_three:
          description: The chance to bust within three forced cards.
          $ref: '#/components/schemas/Probability'
        stay:
          description: The value of staying. Null where staying is illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: The value of taking a card, then playing best. Null where the hand is finished.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        best:
          description: The greater of `stay` and `hit`.
          $ref: '#/components/schemas/Probability'
        outcomes:
          description: What follows a hit, if included and legal.
          $ref: '#/components/schemas/Flip7Outcomes'
        next_card:
          description: If included and a hit is legal.
          type: array
          items:
            $ref: '#/components/schemas/Flip7NextCard'
        warnings:
          description: Input that is seldom meant, and a hit and stay too close to be told apart.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - advice
      - score
      - bust_next_card
      - bust_in_three
      - stay
      - hit
      - best
      - method
      - position
      additionalProperties: false
    Flip7OddsRequest:
      description: A position, and the extras wanted.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        include:
          description: 'Extras: `fractions` (every value exactly), `outcomes` (how the round ends after
            a hit) and `next_card` (each card''s chance, and the value after it). Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
            - outcomes
            - next_card
          maxItems: 20
          x-default: []
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    StoppingThreshold:
      description: The rule that stays at a threshold or above, and hits below it.
      type: object
      properties:
        value:
          description: What it is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: Its mean banked score.
          $ref: '#/components/schemas/Probability'
        loss:
          description: What best play is worth, less `value`.
          $ref: '#/components/schemas/Probability'
        threshold:
          description: Points, or a bust chance from 0 to 1.
          type: number
      required:
      - value
      - expected_score
      - loss
      - threshold
      additionalProperties: false
    StoppingLimit:
      description: The threshold for one kind of hand.
      type: object
      properties:
        numbers:
          description: How many numbers it has, if the table tells them apart.
          type: integer
        second_chance:
          description: Whether it has one, if the table tells them apart.
          type: boolean
        stay_at:
          description: 'Stay at these points or more. Null: always hit.'
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - stay_at
      additionalProperties: false
    StoppingThresholdTable:
      description: A threshold for each kind of hand that can arise.
      type: object
      properties:
        value:
          description: What it is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: Its mean banked score.
          $ref: '#/components/schemas/Probability'
        loss:
          description: What best play is worth, less `value`.
          $ref: '#/components/schemas/Probability'
        limits:
          description: The thresholds.
          type: array
          items:
            $ref: '#/components/schemas/StoppingLimit'
        strategy:
          description: The same as a strategy, ready to be verified.
          type: object
          additionalProperties: true
      required:
      - value
      - expected_score
      - loss
      - limits
      - strategy
      additionalProperties: false
    StoppingBreakEven:
      description: How many bonus points this hand can carry before it should stay.
      type: object
      properties:
        bonus:
          description: The total of plus points, those held included, at which hit turns to stay.
          type: integer
        points:
          description: The hand's score with that bonus.
          type: integer
        crossing:
          description: The bonus at which hit and stay are worth the same. Negative if the hand should
            stay with none. Null unless the objective is the expected score.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - bonus
      - points
      - crossing
      additionalProperties: false
    StoppingChartRow:
      description: Best play with one set of numbers.
      type: object
      properties:
        numbers:
          description: The number cards held.
          type: array
          items:
            type: string
        advice:
          description: The better move. A tie is `stay`.
          type: string
          enum:
          - hit
          - stay
        hit:
          description: The value of taking a card, then playing best.
          $ref: '#/components/schemas/Probability'
        stay:
          description: The value of staying. Null where that is illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - numbers
      - advice
      - hit
      - stay
      additionalProperties: false
    Flip7Thresholds:
      description: Simple stopping rules, each beside best play, and best play itself as a chart.
      type: object
      properties:
        optimal:
          description: What best play is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        best_stay_at:
          description: The best rule on points.
          $ref: '#/components/schemas/StoppingThreshold'
        best_bust_chance:
          description: The best rule on the next card's bust chance.
          $ref: '#/components/schemas/StoppingThreshold'
        by_numbers:
          description: Thresholds by how many numbers are held.
          $ref: '#/components/schemas/StoppingThresholdTable'
        by_second_chance:
          description: Thresholds without a Second Chance and with one.
          $ref: '#/components/schemas/StoppingThresholdTable'
        by_numbers_and_second_chance:
          description: Thresholds by both.
          $ref: '#/components/schemas/StoppingThresholdTable'
        break_even:
          description: Null if the hand has no choice, or no bonus turns its hit into a stay.
          anyOf:
          - $ref: '#/components/schemas/StoppingBreakEven'
          - type: 'null'
        stay_at:
          description: The rules on points, in rising order.
          type: array
          items:
            $ref: '#/components/schemas/StoppingThreshold'
        bust_chance:
          description: The rules on the bust chance, in rising order.
          type: array
          items:
            $ref: '#/components/schemas/StoppingThreshold'
        chart:
          description: Best play for each set of numbers, with this hand's other cards.
          type: array
          items:
            $ref: '#/components/schemas/StoppingChartRow'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - optimal
      - best_stay_at
      - best_bust_chance
      - break_even
      - stay_at
      - bust_chance
      - chart
      - method
      - position
      additionalProperties: false
    Flip7ThresholdsRequest:
      description: A position, by default the start of a round.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        include:
          description: 'Extras: `fractions`, for the best rules, and for all where that is quick. Default:
            `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
        chart:
          description: 'Whether to chart best play for every set of numbers. Default: `true`.'
          type: boolean
          x-default: true
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    StoppingMistake:
      description: A hand with which the strategy chooses wrongly, summed over the ways to come to hold
        it.
      type: object
      properties:
        hand:
          description: The cards held.
          type: array
          items:
            type: string
        chosen:
          description: What the strategy does.
          type: string
          enum:
          - hit
          - stay
        best:
          description: What best play does.
          type: string
          enum:
          - hit
          - stay
        reach:
          description: The chance that a round comes to this wrong choice.
          $ref: '#/components/schemas/Probability'
        visits:
          description: How often a round does, on average. More than `reach` where a hit can leave the
            hand as it was.
          $ref: '#/components/schemas/Probability'
        cost:
          description: The best value less the chosen one's, with best play afterwards.
          $ref: '#/components/schemas/Probability'
        loss:
          description: '`visits` times `cost`: this hand''s share of the whole loss.'
          $ref: '#/components/schemas/Probability'
      required:
      - hand
      - chosen
      - best
      - reach
      - visits
      - cost
      - loss
      additionalProperties: false
    Flip7Verification:
      description: A strategy's exact worth, beside best play, and its costliest mistakes.
      type: object
      properties:
        value:
          description: What the strategy is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        optimal:
          description: What best play is worth.
          $ref: '#/components/schemas/Probability'
        loss:
          description: '`optimal` less `value`.'
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: The strategy's mean banked score.
          $ref: '#/components/schemas/Probability'
        bust:
          description: Its chance to bust.
          $ref: '#/components/schemas/Probability'
        flip7:
          description: Its chance to make a Flip 7.
          $ref: '#/components/schemas/Probability'
        mistakes:
          description: Those that lose most, the worst first.
          type: array
          items:
            $ref: '#/components/schemas/StoppingMistake'
        other_mistakes_loss:
          description: The part of `loss` that `mistakes` leaves out.
          $ref: '#/components/schemas/Probability'
        warnings:
          description: Rules that can never fire, and what was too large to list.
          type: array
          items:
            type: string
        distribution:
          description: The chance of each banked score. A bust counts as 0.
          type: array
          items:
            type: object
            properties:
              score:
                description: The outcome.
                type: integer
              probability:
                description: Its chance.
                $ref: '#/components/schemas/Probability'
            required:
            - probability
            - score
            additionalProperties: false
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        piles:
          description: If these are means over real piles, how many.
          type: integer
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - value
      - optimal
      - loss
      - expected_score
      - bust
      - flip7
      - mistakes
      - other_mistakes_loss
      - warnings
      - distribution
      - method
      - position
      additionalProperties: false
    Flip7PlayerRequest:
      description: One seat at the table.
      type: object
      properties:
        id:
          description: Your own name or number for the player, given back in the answer.
          type:
          - string
          - integer
          maxLength: 100
        total:
          description: 'Points banked in earlier rounds. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 10000
          x-default: 0
        hand:
          description: 'The cards in front of the player. A busted hand may hold its duplicate, or be
            empty. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        status:
          description: 'Seven numbers are always read as `flip7`. A seat that has `left` is out of the
            game. Default: `active`.'
          type: string
          enum:
          - active
          - stayed
          - frozen
          - busted
          - flip7
          - left
          x-default: active
        forced_draws:
          description: 'Cards still owed to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        score:
          description: This round's points, for a seat whose cards were not recorded. It needs a `total`
            too.
          type: integer
          minimum: 0
          maximum: 412
      additionalProperties: false
    Flip7TableRequest:
      description: A whole table.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Flip7PlayerRequest'
          maxItems: 36
        me:
          description: 'Your seat, counted from 0; or `all`, for every active seat''s advice. Default:
            `0`.'
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
          x-default: 0
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A Freeze, Flip Three or spare Second Chance that you must aim. It removes nothing
            from the draw pile, so list it in `table` or `discards` too.
          type:
          - string
          - integer
        table:
          description: 'Face-up cards in nobody''s hand. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less the hands, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        target:
          description: 'The total that ends the game. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 1000
          x-default: 200
        reshuffled:
          description: 'This round has had its one reshuffle, so the discards cannot come back in it.
            Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
      required:
      - players
      additionalProperties: false
    Flip7RecordRequest:
      description: A game of Flip 7, move by move.
      type: object
      properties:
        version:
          description: The version of this format.
          type: integer
          minimum: 1
          maximum: 1
        game:
          description: The edition, which must be the route's.
          type: string
          enum:
          - flip7
          - vengeance
        players:
          description: How many, or their names in seat order. Required unless there is a `start`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 36
          - type: array
            items:
              type:
              - string
              - integer
              - 'null'
              maxLength: 100
            minItems: 1
            maxItems: 36
        moves:
          description: Each card as it left the pile, `stay`, `shuffle`, `@2` for a seat that is given
            a card, `@2:11` for a card in a hand, or an object for a correction. Or all but corrections,
            as one string. A choice is written only where it has two or more options.
          oneOf:
          - type: array
            items:
              oneOf:
              - type:
                - string
                - integer
              - type: object
                additionalProperties: true
            maxItems: 100000
          - type: string
            maxLength: 2000000
        target:
          description: The total that ends the game, by default 200.
          type: integer
          minimum: 1
          maximum: 1000
        deck_count:
          description: How many decks, by default 1.
          type: integer
          minimum: 1
          maximum: 2
        dealer:
          description: The first dealer, by default the last seat.
          type: integer
          minimum: 0
          maximum: 35
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        rounds:
          description: The scores that the record's maker claims, shaped as a replay answers them. If
            the moves lead to others, the record is refused with `wrong_score`. The clean form leaves
            them out.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
            maxItems: 36
          maxItems: 100000
        start:
          description: The table, for a game that was joined late.
          $ref: '#/components/schemas/Flip7TableRequest'
      additionalProperties: false
    Flip7VerifyRequest:
      description: A strategy, and the position or real piles that it plays from. By default, a fresh
        deck.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        piles:
          description: Average over so many piles that began a round. By default 200, if `players` or
            `records` is given.
          type: integer
          minimum: 10
          maximum: 1000
        players:
          description: Take the piles from arena games at a table of so many. By default 4.
          type: integer
          minimum: 1
          maximum: 18
        records:
          description: Take the piles from these game records instead. In a command, a file of one or
            a list.
          type: array
          items:
            $ref: '#/components/schemas/Flip7RecordRequest'
          minItems: 1
          maxItems: 500
        seed:
          description: The same seed gives the same piles. By default 0.
          type: integer
          minimum: 0
          maximum: 9007199254740992
        strategy:
          description: 'When to hit: data, or a built-in bot. It is not asked where staying is illegal.'
          oneOf:
          - type: object
            properties:
              rules:
                type: array
                items:
                  type: object
                  properties:
                    if:
                      type: object
                      properties:
                        points:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The score on staying now, modifiers included.
                        number_sum:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The sum of the numbers held.
                        bonus:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The total of the plus cards held.
                        numbers:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: How many number cards are held.
                        bust_next_card:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                              minimum: 0
                              maximum: 1
                            max:
                              type: number
                              description: The greatest value that matches.
                              minimum: 0
                              maximum: 1
                          additionalProperties: false
                          minProperties: 1
                          description: The chance, from 0 to 1, that the next card busts the hand.
                        one_card_gain:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The mean score after exactly one more card, less `points`.
                        second_chance:
                          type: boolean
                          description: Whether `second_chance` is held.
                        x2:
                          type: boolean
                          description: Whether `x2` is held.
                        holds:
                          type:
                          - array
                          - string
                          items:
                            type:
                            - string
                            - integer
                          description: Exactly these number cards are held.
                      additionalProperties: false
                      description: Conditions, all of which must hold.
                    then:
                      type: string
                      enum:
                      - hit
                      - stay
                      description: What to do if they hold.
                  additionalProperties: false
                  required:
                  - if
                  - then
                maxItems: 200
                description: The first rule that matches decides.
              otherwise:
                type: string
                enum:
                - hit
                - stay
                description: What to do if no rule matches.
            additionalProperties: false
            required:
            - rules
            - otherwise
          - type: object
            properties:
              stay_at:
                type: number
                description: Stay at these points or more.
            additionalProperties: false
            required:
            - stay_at
          - type: string
            enum:
            - optimal
            - round_optimal
            - stay_at
            - sum_at
            - one_step
            - aggressive
            - cautious
            - tally
            - score_optimal
          - type: string
            pattern: ^(stay_at|sum_at|aggressive|cautious):[0-9.]+$
          - type: object
            properties:
              bitmap:
                type: string
                description: Base64 of 2^20 bits, one for each hand. 1 is a hit.
            additionalProperties: false
            required:
            - bitmap
        include:
          description: 'Extras: `fractions` (values and the distribution exactly). Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
        most_mistakes:
          description: 'How many mistakes to list. Default: `10`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 10
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - strategy
      additionalProperties: false
    Flip7Ranked:
      description: One strategy's worth.
      type: object
      properties:
        name:
          description: As given, or else made from the strategy.
          type: string
        value:
          description: What it is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        loss:
          description: What best play is worth, less `value`.
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: Its mean banked score.
          $ref: '#/components/schemas/Probability'
        bust:
          description: Its chance to bust.
          $ref: '#/components/schemas/Probability'
        flip7:
          description: Its chance to make a Flip 7.
          $ref: '#/components/schemas/Probability'
      required:
      - name
      - value
      - loss
      - expected_score
      - bust
      - flip7
      additionalProperties: false
    Flip7HandGap:
      description: One wrong choice with one hand, and what it costs each of two strategies in a mean
        round.
      type: object
      properties:
        hand:
          description: The cards held.
          type: array
          items:
            type: string
        mistake:
          description: The wrong choice.
          type: string
          enum:
          - hit
          - stay
        better_loses:
          description: What the better strategy loses by it.
          $ref: '#/components/schemas/Probability'
        worse_loses:
          description: What the worse one does.
          $ref: '#/components/schemas/Probability'
      required:
      - hand
      - mistake
      - better_loses
      - worse_loses
      additionalProperties: false
    Flip7Pair:
      description: Two strategies, on the same piles.
      type: object
      properties:
        better:
          description: The name of the one that ranks higher.
          type: string
        worse:
          description: The name of the other.
          type: string
        gap:
          description: The one's value less the other's. Its interval is paired, pile by pile.
          $ref: '#/components/schemas/Probability'
        is_clear:
          description: Whether the gap, and all of its interval, is above 0.
          type: boolean
        hands:
          description: Where their losses differ most. All such add up to `gap`.
          type: array
          items:
            $ref: '#/components/schemas/Flip7HandGap'
      required:
      - better
      - worse
      - gap
      - is_clear
      - hands
      additionalProperties: false
    Flip7Comparison:
      description: Strategies, ranked.
      type: object
      properties:
        ranking:
          description: The best first.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Ranked'
        optimal:
          description: What best play is worth.
          $ref: '#/components/schemas/Probability'
        pairs:
          description: Every two strategies, in the order of `ranking`.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Pair'
        warnings:
          description: Hands left out, and what weakens the intervals.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - ranking
      - optimal
      - pairs
      - warnings
      - method
      - position
      additionalProperties: false
    Flip7CompareRequest:
      description: Strategies, and the position or the real piles that they play from.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        piles:
          description: Average over so many piles that began a round. By default 200, if `players` or
            `records` is given.
          type: integer
          minimum: 10
          maximum: 1000
        players:
          description: Take the piles from arena games at a table of so many. By default 4.
          type: integer
          minimum: 1
          maximum: 18
        records:
          description: Take the piles from these game records instead. In a command, a file of one or
            a list.
          type: array
          items:
            $ref: '#/components/schemas/Flip7RecordRequest'
          minItems: 1
          maxItems: 500
        seed:
          description: The same seed gives the same piles. By default 0.
          type: integer
          minimum: 0
          maximum: 9007199254740992
        strategies:
          description: '2 to 8, as `/verify` takes them: a list, or an object by name.'
          oneOf:
          - type: array
            items:
              oneOf:
              - type: object
                properties:
                  rules:
                    type: array
                    items:
                      type: object
                      properties:
                        if:
                          type: object
                          properties:
                            points:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The score on staying now, modifiers included.
                            number_sum:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The sum of the numbers held.
                            bonus:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The total of the plus cards held.
                            numbers:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: How many number cards are held.
                            bust_next_card:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                  minimum: 0
                                  maximum: 1
                                max:
                                  type: number
                                  description: The greatest value that matches.
                                  minimum: 0
                                  maximum: 1
                              additionalProperties: false
                              minProperties: 1
                              description: The chance, from 0 to 1, that the next card busts the hand.
                            one_card_gain:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The mean score after exactly one more card, less `points`.
                            second_chance:
                              type: boolean
                              description: Whether `second_chance` is held.
                            x2:
                              type: boolean
                              description: Whether `x2` is held.
                            holds:
                              type:
                              - array
                              - string
                              items:
                                type:
                                - string
                                - integer
                              description: Exactly these number cards are held.
                          additionalProperties: false
                          description: Conditions, all of which must hold.
                        then:
                          type: string
                          enum:
                          - hit
                          - stay
                          description: What to do if they hold.
                      additionalProperties: false
                      required:
                      - if
                      - then
                    maxItems: 200
                    description: The first rule that matches decides.
                  otherwise:
                    type: string
                    enum:
                    - hit
                    - stay
                    description: What to do if no rule matches.
                additionalProperties: false
                required:
                - rules
                - otherwise
              - type: object
                properties:
                  stay_at:
                    type: number
                    description: Stay at these points or more.
                additionalProperties: false
                required:
                - stay_at
              - type: string
                enum:
                - optimal
                - round_optimal
                - stay_at
                - sum_at
                - one_step
                - aggressive
                - cautious
                - tally
                - score_optimal
              - type: string
                pattern: ^(stay_at|sum_at|aggressive|cautious):[0-9.]+$
              - type: object
                properties:
                  bitmap:
                    type: string
                    description: Base64 of 2^20 bits, one for each hand. 1 is a hit.
                additionalProperties: false
                required:
                - bitmap
            minItems: 2
            maxItems: 8
          - type: object
            additionalProperties:
              oneOf:
              - type: object
                properties:
                  rules:
                    type: array
                    items:
                      type: object
                      properties:
                        if:
                          type: object
                          properties:
                            points:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The score on staying now, modifiers included.
                            number_sum:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The sum of the numbers held.
                            bonus:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The total of the plus cards held.
                            numbers:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: How many number cards are held.
                            bust_next_card:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                  minimum: 0
                                  maximum: 1
                                max:
                                  type: number
                                  description: The greatest value that matches.
                                  minimum: 0
                                  maximum: 1
                              additionalProperties: false
                              minProperties: 1
                              description: The chance, from 0 to 1, that the next card busts the hand.
                            one_card_gain:
                              type: object
                              properties:
                                min:
                                  type: number
                                  description: The least value that matches.
                                max:
                                  type: number
                                  description: The greatest value that matches.
                              additionalProperties: false
                              minProperties: 1
                              description: The mean score after exactly one more card, less `points`.
                            second_chance:
                              type: boolean
                              description: Whether `second_chance` is held.
                            x2:
                              type: boolean
                              description: Whether `x2` is held.
                            holds:
                              type:
                              - array
                              - string
                              items:
                                type:
                                - string
                                - integer
                              description: Exactly these number cards are held.
                          additionalProperties: false
                          description: Conditions, all of which must hold.
                        then:
                          type: string
                          enum:
                          - hit
                          - stay
                          description: What to do if they hold.
                      additionalProperties: false
                      required:
                      - if
                      - then
                    maxItems: 200
                    description: The first rule that matches decides.
                  otherwise:
                    type: string
                    enum:
                    - hit
                    - stay
                    description: What to do if no rule matches.
                additionalProperties: false
                required:
                - rules
                - otherwise
              - type: object
                properties:
                  stay_at:
                    type: number
                    description: Stay at these points or more.
                additionalProperties: false
                required:
                - stay_at
              - type: string
                enum:
                - optimal
                - round_optimal
                - stay_at
                - sum_at
                - one_step
                - aggressive
                - cautious
                - tally
                - score_optimal
              - type: string
                pattern: ^(stay_at|sum_at|aggressive|cautious):[0-9.]+$
              - type: object
                properties:
                  bitmap:
                    type: string
                    description: Base64 of 2^20 bits, one for each hand. 1 is a hit.
                additionalProperties: false
                required:
                - bitmap
            minProperties: 2
            maxProperties: 8
        most_hands:
          description: 'How many hands to list a pair. Default: `5`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 5
      required:
      - strategies
      additionalProperties: false
    Flip7Misfit:
      description: A score, or neighbouring rare scores pooled, and how far its count is from the exact
        one.
      type: object
      properties:
        low:
          description: The lowest of the scores.
          type: integer
        high:
          description: The highest of the scores.
          type: integer
        observed:
          description: How often the sample has them.
          type: integer
        expected:
          description: How often it should, on average.
          type: number
        deviations:
          description: The difference, in standard deviations.
          type: number
      required:
      - low
      - high
      - observed
      - expected
      - deviations
      additionalProperties: false
    Flip7Cause:
      description: A difference from the request with which the scores would fit.
      type: object
      properties:
        code:
          description: A stable label, such as `actions` or `busts_left_out`.
          type: string
        detail:
          description: What the simulator seems to do, in a sentence or two.
          type: string
        p_value:
          description: How well the scores fit if it does.
          type: number
      required:
      - code
      - detail
      - p_value
      additionalProperties: false
    Flip7SampleCheck:
      description: Whether a sample fits the strategy's exact distribution.
      type: object
      properties:
        fits:
          description: Whether `p_value` is at least `significance`.
          type: boolean
        p_value:
          description: The chance that an honest simulator fits this badly or worse.
          type: number
        significance:
          description: As in the request.
          type: number
        size:
          description: How many scores there were.
          type: integer
        bins:
          description: How many bins were compared, once thin ones were pooled.
          type: integer
        mean:
          description: The sample's mean, with its 95% interval.
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: The exact mean.
          $ref: '#/components/schemas/Probability'
        most_off:
          description: The bins that fit worst.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Misfit'
        impossible:
          description: Scores that cannot occur. One makes `p_value` 0.
          type: array
          items:
            type: integer
        causes:
          description: After a misfit, the usual faults that fit, the likeliest first.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Cause'
        warnings:
          description: What weakens the test.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - fits
      - p_value
      - significance
      - size
      - bins
      - mean
      - expected_score
      - most_off
      - impossible
      - causes
      - warnings
      - method
      - position
      additionalProperties: false
    Flip7SampleRequest:
      description: The scores that a simulator got by playing one strategy, many times, from one position.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        strategy:
          description: 'When to hit: data, or a built-in bot. It is not asked where staying is illegal.'
          oneOf:
          - type: object
            properties:
              rules:
                type: array
                items:
                  type: object
                  properties:
                    if:
                      type: object
                      properties:
                        points:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The score on staying now, modifiers included.
                        number_sum:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The sum of the numbers held.
                        bonus:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The total of the plus cards held.
                        numbers:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: How many number cards are held.
                        bust_next_card:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                              minimum: 0
                              maximum: 1
                            max:
                              type: number
                              description: The greatest value that matches.
                              minimum: 0
                              maximum: 1
                          additionalProperties: false
                          minProperties: 1
                          description: The chance, from 0 to 1, that the next card busts the hand.
                        one_card_gain:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The mean score after exactly one more card, less `points`.
                        second_chance:
                          type: boolean
                          description: Whether `second_chance` is held.
                        x2:
                          type: boolean
                          description: Whether `x2` is held.
                        holds:
                          type:
                          - array
                          - string
                          items:
                            type:
                            - string
                            - integer
                          description: Exactly these number cards are held.
                      additionalProperties: false
                      description: Conditions, all of which must hold.
                    then:
                      type: string
                      enum:
                      - hit
                      - stay
                      description: What to do if they hold.
                  additionalProperties: false
                  required:
                  - if
                  - then
                maxItems: 200
                description: The first rule that matches decides.
              otherwise:
                type: string
                enum:
                - hit
                - stay
                description: What to do if no rule matches.
            additionalProperties: false
            required:
            - rules
            - otherwise
          - type: object
            properties:
              stay_at:
                type: number
                description: Stay at these points or more.
            additionalProperties: false
            required:
            - stay_at
          - type: string
            enum:
            - optimal
            - round_optimal
            - stay_at
            - sum_at
            - one_step
            - aggressive
            - cautious
            - tally
            - score_optimal
          - type: string
            pattern: ^(stay_at|sum_at|aggressive|cautious):[0-9.]+$
          - type: object
            properties:
              bitmap:
                type: string
                description: Base64 of 2^20 bits, one for each hand. 1 is a hit.
            additionalProperties: false
            required:
            - bitmap
        scores:
          description: 'One score for each round, a bust being 0; or, for a large sample, how often each
            score came: `{"0": 310, "23": 41}`.'
          oneOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 1000000000000
        significance:
          description: 'The chance that an honest simulator fails, from 0.000001 to 0.5. Default: `0.01`.'
          type: number
          x-default: 0.01
      required:
      - scores
      - strategy
      additionalProperties: false
    Flip7ReviewedDecision:
      description: One decision of the log.
      type: object
      properties:
        line:
          description: Its line, if the log was CSV.
          type: integer
        hand:
          description: The cards held.
          type: array
          items:
            type: string
        decision:
          description: What was chosen.
          type: string
          enum:
          - hit
          - stay
        advice:
          description: The better move. A tie is `stay`.
          type: string
          enum:
          - hit
          - stay
        cost:
          description: The better move's value less the chosen one's, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        hit:
          description: The value of a hit. Null where that is illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        stay:
          description: The value of a stay. Null where that is illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - hand
      - decision
      - advice
      - cost
      - hit
      - stay
      - position
      additionalProperties: false
    Flip7Review:
      description: What each decision in a log cost, against best play.
      type: object
      properties:
        total_cost:
          description: The sum of the costs.
          $ref: '#/components/schemas/Probability'
        mistakes:
          description: How many decisions cost something.
          type: integer
        decisions:
          description: In the log's order.
          type: array
          items:
            $ref: '#/components/schemas/Flip7ReviewedDecision'
        warnings:
          description: Columns that were not read, and calls too close.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - total_cost
      - mistakes
      - decisions
      - warnings
      - method
      additionalProperties: false
    Flip7LoggedDecision:
      description: |-
        A position, and what was chosen in it.

        Where a row leaves out `actions`, `deck_count`, `objective` or `rules`, the request's holds.
      type: object
      properties:
        hand:
          description: The cards held when choosing.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        seen:
          description: 'Other cards that were out of the draw pile. Added to `table`. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        decision:
          description: What was chosen.
          type: string
          enum:
          - hit
          - stay
      required:
      - decision
      - hand
      additionalProperties: false
    Flip7ReviewRequest:
      description: A log of decisions, and what holds for each row that does not say otherwise.
      type: object
      properties:
        decisions:
          description: 'The rows, or the text of a file of them: CSV with the same fields as its columns,
            or JSON Lines. A body sent as `text/csv`, `application/jsonl` or `application/x-ndjson` stands
            for this field.'
          oneOf:
          - type: array
            items:
              $ref: '#/components/schemas/Flip7LoggedDecision'
            minItems: 1
            maxItems: 2000
          - type: string
            maxLength: 1048576
        actions:
          description: 'As in a position. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        deck_count:
          description: 'As in a position. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        objective:
          description: 'As in a position. Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        include:
          description: 'Extras: `fractions` (every value exactly). Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
      required:
      - decisions
      additionalProperties: false
    Flip7Formula:
      description: An expression in the counts of the draw pile.
      type: object
      properties:
        text:
          description: As Python and sympy read it.
          type: string
        latex:
          description: As LaTeX.
          type: string
        substituted:
          description: '`text`, with this position''s number for each symbol.'
          type: string
        substituted_latex:
          description: '`latex`, with this position''s number for each symbol.'
          type: string
        value:
          description: What it comes to.
          $ref: '#/components/schemas/Probability'
      required:
      - text
      - latex
      - substituted
      - substituted_latex
      - value
      additionalProperties: false
    Flip7Symbol:
      description: A name in a formula.
      type: object
      properties:
        name:
          description: As in `text`.
          type: string
        meaning:
          description: What it stands for.
          type: string
        value:
          description: Its value in this position.
          type: number
      required:
      - name
      - meaning
      - value
      additionalProperties: false
    Flip7Formulas:
      description: The odds of a position as formulas.
      type: object
      properties:
        k:
          description: As in the request.
          type: integer
        bust_within:
          description: The chance to bust within `k` cards.
          $ref: '#/components/schemas/Flip7Formula'
        one_card_gain:
          description: The mean score after one more card, less the score now.
          $ref: '#/components/schemas/Flip7Formula'
        break_even:
          description: The score at which `one_card_gain` is zero. Null if the next card cannot bust.
          anyOf:
          - $ref: '#/components/schemas/Flip7Formula'
          - type: 'null'
        symbols:
          description: Those that the formulas use.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Symbol'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/Flip7Position'
      required:
      - k
      - bust_within
      - one_card_gain
      - break_even
      - symbols
      - method
      - position
      additionalProperties: false
    Flip7FormulasRequest:
      description: A position, and how far to look.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Cards in front of the other players, which no reshuffle brings back this round.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        actions:
          description: '`give_away`: others are still in, and you hand them each Freeze, Flip Three and
            spare Second Chance. `self`: you are the last one in, so they all land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze on you waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise: the expected score, the chance to bank at least `reach`, or
            the expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.
            Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        k:
          description: 'How many cards `bust_within` covers. A Flip Three is 3. Default: `3`.'
          type: integer
          minimum: 1
          maximum: 7
          x-default: 3
      additionalProperties: false
    Flip7Standing:
      description: 'One seat''s odds. `advice`, `stay` and `hit` are filled in with `me: all`.'
      type: object
      properties:
        seat:
          description: The seat, counted from 0.
          type: integer
        id:
          description: The player's `id`, if one was given.
          type:
          - string
          - integer
          maxLength: 100
        status:
          description: The seat's status.
          type: string
          enum:
          - active
          - stayed
          - frozen
          - busted
          - flip7
          - left
        score:
          description: The points that it would bank now.
          type: integer
        win:
          description: Its chance to win the game; with `action_card`, after the best target.
          $ref: '#/components/schemas/Probability'
        bust_next_card:
          description: The chance that the next card busts it. Null if it cannot draw or its cards are
            unknown.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        advice:
          description: Its better move, were it its turn.
          anyOf:
          - type: string
            enum:
            - hit
            - stay
          - type: 'null'
        stay:
          description: Its chance to win after staying.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: Its chance to win after hitting.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        bust_in_three:
          description: The chance to bust within three forced cards.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - seat
      - status
      - score
      - win
      - bust_next_card
      - advice
      - stay
      - hit
      - bust_in_three
      additionalProperties: false
    Flip7Target:
      description: A seat that may be given the action card.
      type: object
      properties:
        seat:
          description: The seat, counted from 0.
          type: integer
        id:
          description: The player's `id`, if one was given.
          type:
          - string
          - integer
          maxLength: 100
        win:
          description: Your chance to win if the card goes there.
          $ref: '#/components/schemas/Probability'
        gain:
          description: That chance, less what it would be without the card. It can be negative.
          $ref: '#/components/schemas/Probability'
      required:
      - seat
      - win
      - gain
      additionalProperties: false
    RoundOdds:
      description: How this round ends for one seat.
      type: object
      properties:
        seat:
          description: The seat, counted from 0.
          type: integer
        expected_score:
          description: The points that it banks, on average.
          $ref: '#/components/schemas/Probability'
        bust:
          description: The chance that it ends the round busted.
          $ref: '#/components/schemas/Probability'
        flip7:
          description: The chance that it makes a Flip 7.
          $ref: '#/components/schemas/Probability'
      required:
      - seat
      - expected_score
      - bust
      - flip7
      additionalProperties: false
    Round:
      description: This round at this table, with everyone's attacks and reactions.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/RoundOdds'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - players
      - method
      additionalProperties: false
    Rollout:
      description: The answer's chances to win, found again by playing on.
      type: object
      properties:
        stay:
          description: Yours after staying.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: Yours after hitting.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        players:
          description: Each seat's.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        targets:
          description: Yours after each of the first few `targets`.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - stay
      - hit
      - players
      - targets
      - method
      additionalProperties: false
    Flip7Player:
      description: One seat, as it was read.
      type: object
      properties:
        id:
          description: Your own name or number for the player, given back in the answer.
          type:
          - string
          - integer
          maxLength: 100
        total:
          description: Points banked in earlier rounds.
          type: integer
          minimum: 0
          maximum: 10000
        hand:
          description: The cards in front of the player. A busted hand may hold its duplicate, or be empty.
          type: array
          items:
            type: string
        status:
          description: Seven numbers are always read as `flip7`. A seat that has `left` is out of the
            game.
          type: string
          enum:
          - active
          - stayed
          - frozen
          - busted
          - flip7
          - left
        forced_draws:
          description: Cards still owed to a Flip Three.
          type: integer
          minimum: 0
          maximum: 18
        freeze_pending:
          description: A Freeze waits behind the forced draws.
          type: boolean
        score:
          description: This round's points, for a seat whose cards were not recorded. It needs a `total`
            too.
          type: integer
          minimum: 0
          maximum: 412
      additionalProperties: false
      required:
      - total
      - hand
      - status
      - forced_draws
      - freeze_pending
    Flip7Table:
      description: A table as it was read. It can be sent back as a request.
      type: object
      properties:
        me:
          description: Your seat, counted from 0; or `all`, for every active seat's advice.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A Freeze, Flip Three or spare Second Chance that you must aim. It removes nothing
            from the draw pile, so list it in `table` or `discards` too.
          type: string
        table:
          description: Face-up cards in nobody's hand.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, which becomes the draw pile when that runs out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less the hands, `table` and `discards`.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        target:
          description: The total that ends the game.
          type: integer
          minimum: 1
          maximum: 1000
        reshuffled:
          description: This round has had its one reshuffle, so the discards cannot come back in it.
          type: boolean
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Player'
      required:
      - me
      - table
      - discards
      - deck_count
      - target
      - reshuffled
      - players
      additionalProperties: false
    Flip7Game:
      description: 'Who wins, and what to do. With `me: all`, "you" are the seat whose turn it is.'
      type: object
      properties:
        advice:
          description: Your better move for winning; or for points, where both win or lose alike. Null
            once you are out of the round, and while a record awaits a card.
          anyOf:
          - type: string
            enum:
            - hit
            - stay
          - type: 'null'
        stay:
          description: Your chance to win after staying. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: Your chance to win after hitting. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Standing'
        targets:
          description: Every legal target of `action_card`, best first.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Target'
        round:
          description: 'With `include: round`.'
          $ref: '#/components/schemas/Round'
        rollout:
          description: 'With `include: rollout`.'
          $ref: '#/components/schemas/Rollout'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The table as it was read.
          $ref: '#/components/schemas/Flip7Table'
      required:
      - advice
      - stay
      - hit
      - players
      - targets
      - method
      - position
      additionalProperties: false
    Flip7GameRequest:
      description: A whole table, or a game record.
      type: object
      properties:
        players:
          description: In seat order. Required unless there is a `record`.
          type: array
          items:
            $ref: '#/components/schemas/Flip7PlayerRequest'
          maxItems: 36
        record:
          description: A game record, in place of the table's fields. `me` is then by default the awaited
            seat.
          $ref: '#/components/schemas/Flip7RecordRequest'
        me:
          description: 'Your seat, counted from 0; or `all`, for every active seat''s advice. Default:
            `0`.'
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
          x-default: 0
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A Freeze, Flip Three or spare Second Chance that you must aim. It removes nothing
            from the draw pile, so list it in `table` or `discards` too.
          type:
          - string
          - integer
        table:
          description: 'Face-up cards in nobody''s hand. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less the hands, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        target:
          description: 'The total that ends the game. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 1000
          x-default: 200
        reshuffled:
          description: 'This round has had its one reshuffle, so the discards cannot come back in it.
            Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        include:
          description: '`fractions` gives an exact answer''s chances as fractions too. `round` and `rollout`
            add those fields, and take a second or two, or longer at a large table. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
            - round
            - rollout
          maxItems: 20
          x-default: []
        exact:
          description: 'Search harder for an exact answer. In Flip 7, also refuse with `over_budget`,
            rather than use the model, where a last hand that decides the game is too large to solve.
            Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    Next:
      description: The move that is awaited.
      type: object
      properties:
        seat:
          description: The seat that must make it.
          type: integer
        awaits:
          description: A `choice` is between a card and a stay.
          type: string
          enum:
          - card
          - choice
          - target
        legal:
          description: Every legal move but corrections, as a record spells them.
          type: array
          items:
            type: string
        card:
          description: For a `target`, the card that is being played.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - awaits
      - legal
      - card
      additionalProperties: false
    Flip7Replay:
      description: A game so far.
      type: object
      properties:
        rounds:
          description: For each finished round, what each seat banked. Null where it was not in the game.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
        totals:
          description: Each seat's total from those rounds.
          type: array
          items:
            type: integer
        winner:
          description: The seat that has won. Null until then, and if the win is shared.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: The `winner`, or the seats that share the win. Empty until then.
          type: array
          items:
            type: integer
        next:
          description: What is awaited. Null once the game is over.
          anyOf:
          - $ref: '#/components/schemas/Next'
          - type: 'null'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        table:
          description: The table as it stands, which `/game` takes.
          $ref: '#/components/schemas/Flip7Table'
        record:
          description: The record as it was read, in its clean form.
          $ref: '#/components/schemas/Flip7RecordRequest'
      required:
      - rounds
      - totals
      - winner
      - winners
      - next
      - method
      - table
      - record
      additionalProperties: false
    Flip7ReplayRequest:
      description: A game to replay or review.
      type: object
      properties:
        record:
          description: The game so far.
          $ref: '#/components/schemas/Flip7RecordRequest'
      required:
      - record
      additionalProperties: false
    Account:
      description: 'One seat''s game: `start + luck - cost + from_others` is `final`.'
      type: object
      properties:
        seat:
          description: Counted from 0.
          type: integer
        id:
          description: The player's name, if one was given.
          type:
          - string
          - integer
          maxLength: 100
        start:
          description: Its chance to win before the first move.
          $ref: '#/components/schemas/Probability'
        luck:
          description: What the cards did to that, with any shuffles and corrections.
          $ref: '#/components/schemas/Probability'
        cost:
          description: What its own choices gave away.
          $ref: '#/components/schemas/Probability'
        from_others:
          description: What the other seats' choices did to it.
          $ref: '#/components/schemas/Probability'
        final:
          description: 'Its chance after the last move: its share of the win, in a finished game.'
          $ref: '#/components/schemas/Probability'
      required:
      - seat
      - start
      - luck
      - cost
      - from_others
      - final
      additionalProperties: false
    Step:
      description: One move of the record.
      type: object
      properties:
        number:
          description: Counted from 1.
          type: integer
        round:
          description: Counted from 1.
          type: integer
        seat:
          description: Who made it. Null for a shuffle or a correction.
          anyOf:
          - type: integer
          - type: 'null'
        move:
          description: As the record has it.
          type:
          - string
          - object
        wins:
          description: Each seat's chance to win after it.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        best:
          description: 'For a choice, the best move: `hit`, `stay` or one with `@`.'
          anyOf:
          - type: string
          - type: 'null'
        cost:
          description: For a choice, the best move's value less this one's.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        luck:
          description: All other change in the seat's own chance.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - number
      - round
      - seat
      - move
      - wins
      - best
      - cost
      - luck
      additionalProperties: false
    GameReview:
      description: Who was lucky, and who played well.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Account'
        mistakes:
          description: The costliest choices, the worst first.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        moves:
          description: Every move.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        winner:
          description: The seat that has won. Null until then, and if the win is shared.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: The `winner`, or the seats that share the win. Empty until then.
          type: array
          items:
            type: integer
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - players
      - mistakes
      - moves
      - winner
      - winners
      - method
      additionalProperties: false
    Flip7ChallengePosition:
      description: A challenge as it was read. It can be sent back as a request.
      type: object
      properties:
        total:
          description: Points banked in earlier rounds.
          type: integer
          minimum: 0
          maximum: 10000
        round:
          description: The round being played, from 1.
          type: integer
          minimum: 1
          maximum: 50
        rounds:
          description: The rounds allowed.
          type: integer
          minimum: 1
          maximum: 50
        target:
          description: The total to reach.
          type: integer
          minimum: 1
          maximum: 1000
        hand:
          description: The cards in front of you.
          type: array
          items:
            type: string
        table:
          description: Action cards played in this round.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, which becomes the draw pile when that runs out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        forced_draws:
          description: Cards that you still owe to a Flip Three.
          type: integer
          minimum: 0
          maximum: 18
        freeze_pending:
          description: A Freeze waits behind the forced draws.
          type: boolean
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
      additionalProperties: false
      required:
      - total
      - round
      - rounds
      - target
      - hand
      - table
      - discards
      - deck_count
      - forced_draws
      - freeze_pending
    Flip7Challenge:
      description: The chance to reach the target in time.
      type: object
      properties:
        advice:
          description: The better move for that. A tie is `stay`. Null once the challenge is won.
          anyOf:
          - type: string
            enum:
            - hit
            - stay
          - type: 'null'
        win:
          description: The chance with best play.
          $ref: '#/components/schemas/Probability'
        stay:
          description: The chance after staying. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: The chance after hitting. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        score:
          description: The points that the hand would bank now.
          type: integer
        bust_next_card:
          description: The chance that the next card busts the hand.
          $ref: '#/components/schemas/Probability'
        warnings:
          description: Input that is seldom meant, and a hit and stay too close to be told apart.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The challenge as it was read.
          $ref: '#/components/schemas/Flip7ChallengePosition'
      required:
      - advice
      - win
      - stay
      - hit
      - score
      - bust_next_card
      - method
      - position
      additionalProperties: false
    Flip7ChallengeRequest:
      description: A moment in the solo challenge.
      type: object
      properties:
        total:
          description: 'Points banked in earlier rounds. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 10000
          x-default: 0
        round:
          description: 'The round being played, from 1. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 50
          x-default: 1
        rounds:
          description: 'The rounds allowed. Default: `5`.'
          type: integer
          minimum: 1
          maximum: 50
          x-default: 5
        target:
          description: 'The total to reach. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 1000
          x-default: 200
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Action cards played in this round. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, which becomes the draw pile when that runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less `hand`, `table` and `discards`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        forced_draws:
          description: 'Cards that you still owe to a Flip Three. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 18
          x-default: 0
        freeze_pending:
          description: 'A Freeze waits behind the forced draws. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        include:
          description: '`fractions` gives the last round''s chances as fractions too. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    Flip7Card:
      description: One kind of card.
      type: object
      properties:
        id:
          description: What answers call it.
          type: string
        name:
          description: What players call it.
          type: string
        kind:
          description: Its family.
          type: string
          enum:
          - number
          - modifier
          - action
        copies:
          description: How many one deck has.
          type: integer
        effect:
          description: What it does.
          type: string
        aliases:
          description: Other names that requests may use, in any case and spacing.
          type: array
          items:
            type: string
      required:
      - id
      - name
      - kind
      - copies
      - effect
      - aliases
      additionalProperties: false
    Flip7Cards:
      description: The deck.
      type: object
      properties:
        cards:
          description: Every kind of card, in display order.
          type: array
          items:
            $ref: '#/components/schemas/Flip7Card'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - cards
      - method
      additionalProperties: false
    Spelling:
      description: The same cards, by their ids.
      type: object
      properties:
        cards:
          description: In the order given. A name that is no card is given back. If there are `readings`,
            this is only the first of them.
          type: array
          items:
            type: string
        readings:
          description: Empty unless the text could mean several things, which the other routes refuse.
            Then ask its author which of these was meant.
          type: array
          items:
            type: array
            items:
              type: string
        warnings:
          description: For each doubtful part of the text, what it could mean.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - cards
      - readings
      - warnings
      - method
      additionalProperties: false
    SpellingRequest:
      description: Cards as somebody typed them.
      type: object
      properties:
        cards:
          description: One string, or a list.
          oneOf:
          - type: string
            maxLength: 20000
          - type: array
            items:
              type:
              - string
              - integer
              - 'null'
            maxItems: 1000
        is_hand:
          description: 'They are one hand of Flip 7, which has no card twice: `2x 12` is then not two
            12s. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - cards
      additionalProperties: false
    ZipdeckCalls:
      description: A chance for each call.
      type: object
      properties:
        higher:
          description: If I call higher.
          $ref: '#/components/schemas/Probability'
        lower:
          description: If I call lower.
          $ref: '#/components/schemas/Probability'
      required:
      - higher
      - lower
      additionalProperties: false
    ZipdeckHiLoPosition:
      description: A Hi-Lo Zip question as it was read.
      type: object
      properties:
        deck:
          description: The whole deck in use.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        row:
          description: 'For `hilo_call`: my turned cards, in order.'
          type: array
          items:
            type: string
        seen:
          description: 'For `hilo_call`: the other row''s turned cards.'
          type: array
          items:
            type: string
        row_length:
          description: The cards in a row; 7 by default.
          type: integer
          minimum: 1
          maximum: 50
        score:
          description: 'For `hilo_match`: hands won by the next starter, then by the other; none by default.'
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 10
          minItems: 2
          maxItems: 2
        hands_to_win:
          description: 'For `hilo_match`: the hands that win it; 3 by default.'
          type: integer
          minimum: 1
          maximum: 10
      required:
      - deck
      additionalProperties: false
    ZipdeckHiLo:
      description: The answer to a Hi-Lo Zip question. Only that question's fields are present.
      type: object
      properties:
        question:
          description: The question that was answered.
          type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        next_card_safe:
          description: 'For `hilo_call`: the chance that the next card does not lose.'
          $ref: '#/components/schemas/ZipdeckCalls'
        win_row:
          description: 'The chance to win the row, by Gold or by finishing it: for `hilo_call`, one for
            each call; for `hilo_row`, one probability.'
          oneOf:
          - $ref: '#/components/schemas/ZipdeckCalls'
          - $ref: '#/components/schemas/Probability'
        best_call:
          description: 'For `hilo_call`: the call with the higher `win_row`; `higher` on a tie. Null while
            the row shows no Number, since there is no call.'
          anyOf:
          - type: string
            enum:
            - higher
            - lower
          - type: 'null'
        starter:
          description: 'For `hilo_hand`: the starter wins.'
          $ref: '#/components/schemas/Probability'
        second:
          description: 'For `hilo_hand`: the other player wins.'
          $ref: '#/components/schemas/Probability'
        drawn:
          description: 'For `hilo_hand`: both rows are lost.'
          $ref: '#/components/schemas/Probability'
        next_starter_wins:
          description: 'For `hilo_match`: whoever starts the next hand wins. Null if every hand is drawn.'
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        position:
          description: The question's fields as they were read.
          $ref: '#/components/schemas/ZipdeckHiLoPosition'
      required:
      - question
      - method
      - position
      additionalProperties: false
    ZipdeckHiLoRequest:
      description: A Hi-Lo Zip question. Shapes play no part, so a card may be just its number.
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
        row:
          description: 'For `hilo_call`: my turned cards, in order.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        seen:
          description: 'For `hilo_call`: the other row''s turned cards.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        row_length:
          description: The cards in a row; 7 by default.
          type: integer
          minimum: 1
          maximum: 50
        score:
          description: 'For `hilo_match`: hands won by the next starter, then by the other; none by default.'
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 10
          minItems: 2
          maxItems: 2
        hands_to_win:
          description: 'For `hilo_match`: the hands that win it; 3 by default.'
          type: integer
          minimum: 1
          maximum: 10
        question:
          description: What to call, or who wins a fresh row, a hand or a match.
          type: string
          enum:
          - hilo_call
          - hilo_row
          - hilo_hand
          - hilo_match
      required:
      - question
      additionalProperties: false
    ZipdeckSnapPosition:
      description: A Zip Snap question as it was read.
      type: object
      properties:
        deck:
          description: The whole deck in use.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pile:
          description: 'For `snap_next`: the central pile, top card last.'
          type: array
          items:
            type: string
        seen:
          description: 'For `snap_next`: the piles already won.'
          type: array
          items:
            type: string
        players:
          description: 'For `snap_first_pile`, which needs it: how many are playing.'
          type: integer
          minimum: 2
          maximum: 4
        match:
          description: What must match. Colour is the same as number.
          type: string
          enum:
          - number
          - colour
          - shape
      required:
      - deck
      - match
      additionalProperties: false
    ZipdeckSnap:
      description: The answer to a Zip Snap question. Only that question's fields are present.
      type: object
      properties:
        question:
          description: The question that was answered.
          type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        snap:
          description: 'For `snap_next`: the next card snaps.'
          $ref: '#/components/schemas/Probability'
        snap_at_size:
          description: 'For `snap_first_pile`: by size, counting the snapping card, the chance of the
            first snap.'
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Probability'
        no_snap:
          description: 'For `snap_first_pile`: the cards run out first.'
          $ref: '#/components/schemas/Probability'
        expected_size:
          description: 'For `snap_first_pile`: the mean size. With no snap it is the whole deck.'
          $ref: '#/components/schemas/Probability'
        taken_by_seat:
          description: 'For `snap_first_pile`: each seat''s chance to take it.'
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        position:
          description: The question's fields as they were read.
          $ref: '#/components/schemas/ZipdeckSnapPosition'
      required:
      - question
      - method
      - position
      additionalProperties: false
    ZipdeckSnapRequest:
      description: A Zip Snap question.
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
        pile:
          description: 'For `snap_next`: the central pile, top card last.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        seen:
          description: 'For `snap_next`: the piles already won.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        players:
          description: 'For `snap_first_pile`, which needs it: how many are playing.'
          type: integer
          minimum: 2
          maximum: 4
        match:
          description: 'What must match. Colour is the same as number. Default: `number`.'
          type: string
          enum:
          - number
          - colour
          - shape
          x-default: number
        question:
          description: Whether the next card snaps, or how the first pile ends.
          type: string
          enum:
          - snap_next
          - snap_first_pile
      required:
      - question
      additionalProperties: false
    ZipdeckRainbowPosition:
      description: A Rainbow Maker question as it was read.
      type: object
      properties:
        deck:
          description: The whole deck in use.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        seen:
          description: Other cards known to be out of the main pile, such as those face up.
          type: array
          items:
            type: string
        hidden:
          description: How many unseen cards are in opponents' hands.
          type: integer
          minimum: 0
          maximum: 250
        turns:
          description: How many of my turns are to come.
          type: integer
          minimum: 0
          maximum: 100
        hand:
          description: My seven cards, or eight before the discard. Gold is not among them.
          type: array
          items:
            type: string
        golds:
          description: My Gold cards. The opponents' go in `seen`.
          type: integer
          minimum: 0
          maximum: 2
      required:
      - deck
      - seen
      - hidden
      - turns
      - hand
      - golds
      additionalProperties: false
    ZipdeckRainbow:
      description: What a Rainbow Maker hand needs, and its chance to finish.
      type: object
      properties:
        question:
          description: The question that was answered.
          type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        missing:
          description: The numbers that the hand lacks.
          type: array
          items:
            type: integer
        outs:
          description: How many unseen cards have those numbers.
          type: integer
        by_rainbow:
          description: The hand gets all seven numbers within `turns`, before two Gold.
          $ref: '#/components/schemas/Probability'
        by_gold:
          description: I get a second Gold within `turns`, before the rainbow.
          $ref: '#/components/schemas/Probability'
        finish:
          description: The sum of the two.
          $ref: '#/components/schemas/Probability'
        position:
          description: The question's fields as they were read.
          $ref: '#/components/schemas/ZipdeckRainbowPosition'
      required:
      - question
      - method
      - missing
      - outs
      - by_rainbow
      - by_gold
      - finish
      - position
      additionalProperties: false
    ZipdeckRainbowRequest:
      description: A Rainbow Maker question. Shapes play no part, so a card may be just its number.
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
        seen:
          description: 'Other cards known to be out of the main pile, such as those face up. Default:
            `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        hidden:
          description: 'How many unseen cards are in opponents'' hands. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 250
          x-default: 0
        turns:
          description: 'How many of my turns are to come. Default: `1`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 1
        hand:
          description: My seven cards, or eight before the discard. Gold is not among them.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        golds:
          description: 'My Gold cards. The opponents'' go in `seen`. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 2
          x-default: 0
        question:
          description: 'This game has one question. Default: `rainbow_finish`.'
          type: string
          enum:
          - rainbow_finish
          x-default: rainbow_finish
      required:
      - hand
      additionalProperties: false
    ZipdeckProspects:
      description: What six cards can hope for.
      type: object
      properties:
        won:
          description: Whether they are two melds already. Then `outs` is empty and `finish` is 1.
          type: boolean
        outs:
          description: The unseen cards that would win on the next turn, sorted by id.
          type: array
          items:
            type: string
        finish:
          description: The chance to win within `turns`, with the best later discards.
          $ref: '#/components/schemas/Probability'
      required:
      - won
      - outs
      - finish
      additionalProperties: false
    ZipdeckRummyPosition:
      description: A Rainbow Rummy question as it was read.
      type: object
      properties:
        deck:
          description: The whole deck in use.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        seen:
          description: Other cards known to be out of the main pile, such as those face up.
          type: array
          items:
            type: string
        hidden:
          description: How many unseen cards are in opponents' hands.
          type: integer
          minimum: 0
          maximum: 250
        turns:
          description: How many of my turns are to come.
          type: integer
          minimum: 0
          maximum: 100
        hand:
          description: My seven cards before the discard, or six after it.
          type: array
          items:
            type: string
      required:
      - deck
      - seen
      - hidden
      - turns
      - hand
      additionalProperties: false
    ZipdeckRummy:
      description: The prospects of a hand of six, or of seven after a best discard, and of every discard.
      type: object
      properties:
        question:
          description: The question that was answered.
          type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        won:
          description: Whether they are two melds already. Then `outs` is empty and `finish` is 1.
          type: boolean
        outs:
          description: The unseen cards that would win on the next turn, sorted by id.
          type: array
          items:
            type: string
        finish:
          description: The chance to win within `turns`, with the best later discards.
          $ref: '#/components/schemas/Probability'
        discards:
          description: By the card thrown. Empty for a hand of six.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ZipdeckProspects'
        best:
          description: Every discard with the highest `finish`, sorted by id.
          type: array
          items:
            type: string
        position:
          description: The question's fields as they were read.
          $ref: '#/components/schemas/ZipdeckRummyPosition'
      required:
      - question
      - method
      - won
      - outs
      - finish
      - discards
      - best
      - position
      additionalProperties: false
    ZipdeckRummyRequest:
      description: A Rainbow Rummy question.
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
        seen:
          description: 'Other cards known to be out of the main pile, such as those face up. Default:
            `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        hidden:
          description: 'How many unseen cards are in opponents'' hands. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 250
          x-default: 0
        turns:
          description: 'How many of my turns are to come. Default: `1`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 1
        hand:
          description: My seven cards before the discard, or six after it.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        question:
          description: 'This game has one question. Default: `rummy_discard`.'
          type: string
          enum:
          - rummy_discard
          x-default: rummy_discard
      required:
      - hand
      additionalProperties: false
    ZipdeckCatchPosition:
      description: A Zip Catch question as it was read.
      type: object
      properties:
        deck:
          description: The whole deck in use.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        hands:
          description: 'For `catch_position`, which needs it: every hand, by seat. Pairs are laid down
            first.'
          type: array
          items:
            type: array
            items:
              type: string
          minItems: 2
          maxItems: 4
        to_move:
          description: 'For `catch_position`: the seat that takes next; 0 by default.'
          type: integer
          minimum: 0
          maximum: 3
        players:
          description: 'For `catch_deal`, which needs it: how many are playing.'
          type: integer
          minimum: 2
          maximum: 4
        end:
          description: '`zip_alone`: a player wins once Zip is their only card. `last_holder`: play goes
            on until only one player has cards.'
          type: string
          enum:
          - zip_alone
          - last_holder
      required:
      - deck
      - end
      additionalProperties: false
    ZipdeckCatch:
      description: Who ends with Zip.
      type: object
      properties:
        question:
          description: The question that was answered.
          type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        win_by_seat:
          description: Each seat's chance. Seat 0 is on the dealer's left.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        position:
          description: The question's fields as they were read.
          $ref: '#/components/schemas/ZipdeckCatchPosition'
      required:
      - question
      - method
      - win_by_seat
      - position
      additionalProperties: false
    ZipdeckCatchRequest:
      description: 'A Zip Catch question. Its deck is the cards in play: one Gold, and each number in
        pairs.'
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
        hands:
          description: 'For `catch_position`, which needs it: every hand, by seat. Pairs are laid down
            first.'
          type: array
          items:
            oneOf:
            - type: array
              items:
                type:
                - string
                - integer
              maxItems: 1000
            - type: object
              additionalProperties:
                type: integer
                minimum: 0
            - type: string
              maxLength: 20000
          minItems: 2
          maxItems: 4
        to_move:
          description: 'For `catch_position`: the seat that takes next; 0 by default.'
          type: integer
          minimum: 0
          maximum: 3
        players:
          description: 'For `catch_deal`, which needs it: how many are playing.'
          type: integer
          minimum: 2
          maximum: 4
        end:
          description: '`zip_alone`: a player wins once Zip is their only card. `last_holder`: play goes
            on until only one player has cards. Default: `zip_alone`.'
          type: string
          enum:
          - zip_alone
          - last_holder
          x-default: zip_alone
        question:
          description: Who wins from known hands, or before the deal.
          type: string
          enum:
          - catch_position
          - catch_deal
      required:
      - question
      additionalProperties: false
    ZipdeckCard:
      description: One kind of card.
      type: object
      properties:
        id:
          description: What answers call it.
          type: string
        name:
          description: What players call it.
          type: string
        kind:
          description: Its family.
          type: string
          enum:
          - number
          - gold
          - activity
        number:
          description: A Number card's number; otherwise null.
          anyOf:
          - type: integer
          - type: 'null'
        colour:
          description: The colour that goes with its number; otherwise null.
          anyOf:
          - type: string
          - type: 'null'
        shape:
          description: A Number card's shape; otherwise null.
          anyOf:
          - type: string
          - type: 'null'
        copies:
          description: How many the deck has.
          type: integer
        aliases:
          description: Other names that requests may use, in any case and spacing.
          type: array
          items:
            type: string
      required:
      - id
      - name
      - kind
      - number
      - colour
      - shape
      - copies
      - aliases
      additionalProperties: false
    ZipdeckCards:
      description: The deck.
      type: object
      properties:
        cards:
          description: Every kind of card, in display order.
          type: array
          items:
            $ref: '#/components/schemas/ZipdeckCard'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - cards
      - method
      additionalProperties: false
    VengeancePosition:
      description: A position as it was read. It can be sent back as a request.
      type: object
      properties:
        hand:
          description: The cards in front of you.
          type: array
          items:
            type: string
        table:
          description: Other face-up or busted cards, which no reshuffle brings back this round. But while
            you owe draws, a Flip Four or Just One More here is at work, and is discarded after them.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, played actions included. It becomes the draw pile when that runs
            out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        brutal:
          description: Brutal Mode, in which a score can be below 0.
          type: boolean
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        actions:
          description: '`give_away`: you hand every modifier and action card to another player. `self`:
            you are alone, or all the others have busted, so they land on you.'
          type: string
          enum:
          - give_away
          - self
        forced_draws:
          description: Cards that you still owe to a Flip Four or a Just One More.
          type: integer
          minimum: 0
          maximum: 4
        set_aside:
          description: The modifiers and actions that wait behind the forced draws, in the order drawn.
          type: array
          items:
            type: string
        stay_pending:
          description: 'You must stay after the forced draws: a Just One More, or you had stayed already.'
          type: boolean
        objective:
          description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
            In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
      additionalProperties: false
      required:
      - hand
      - table
      - discards
      - deck_count
      - brutal
      - actions
      - forced_draws
      - set_aside
      - stay_pending
      - objective
    VengeanceOdds:
      description: The odds of a position. The bust chances count duplicates only, and are always exact.
      type: object
      properties:
        advice:
          description: The better move. A tie is `stay`.
          type: string
          enum:
          - hit
          - stay
        score:
          description: The points that the hand would bank now.
          type: integer
        bust_next_card:
          description: The chance that the next card busts the hand.
          $ref: '#/components/schemas/Probability'
        bust_in_three:
          description: The chance to bust within three forced cards.
          $ref: '#/components/schemas/Probability'
        stay:
          description: The value of staying. Null where staying is illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: The value of taking a card, then playing best. Null where the hand is finished.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        best:
          description: The greater of `stay` and `hit`.
          $ref: '#/components/schemas/Probability'
        outcomes:
          description: What follows a hit, if included and legal.
          $ref: '#/components/schemas/Flip7Outcomes'
        next_card:
          description: If included and a hit is legal.
          type: array
          items:
            $ref: '#/components/schemas/Flip7NextCard'
        warnings:
          description: Input that is seldom meant, and a hit and stay too close to be told apart.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/VengeancePosition'
        bust_in_four:
          description: The chance to bust within the four cards of a Flip Four.
          $ref: '#/components/schemas/Probability'
      required:
      - advice
      - score
      - bust_next_card
      - bust_in_three
      - stay
      - hit
      - best
      - method
      - position
      - bust_in_four
      additionalProperties: false
    VengeanceOddsRequest:
      description: A position, and the extras wanted.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        actions:
          description: '`give_away`: you hand every modifier and action card to another player. `self`:
            you are alone, or all the others have busted, so they land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Four or a Just One More. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 0
        set_aside:
          description: 'The modifiers and actions that wait behind the forced draws, in the order drawn.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        stay_pending:
          description: 'You must stay after the forced draws: a Just One More, or you had stayed already.
            Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
            In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`. Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        include:
          description: 'Extras, as in the base game: `fractions`, `outcomes`, `next_card`. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
            - outcomes
            - next_card
          maxItems: 20
          x-default: []
        exact:
          description: 'Refuse with `over_budget` where the pile would be simplified. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    VengeanceUse:
      description: One way to play the action.
      type: object
      properties:
        seat:
          description: The seat that loses `card`.
          type: integer
        card:
          description: The card that is stolen, discarded or swapped.
          type: string
        other_seat:
          description: In a Swap, the other seat.
          type: integer
        other_card:
          description: In a Swap, the card that `other_seat` gives.
          type: string
        gain:
          description: '`my_change` less the mean change of the other seats. It sets the rank.'
          $ref: '#/components/schemas/Probability'
        my_change:
          description: The change in my expected score.
          $ref: '#/components/schemas/Probability'
        changes:
          description: The change in each seat's expected score.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        busts:
          description: The seats that it busts.
          type: array
          items:
            type: integer
        flip7:
          description: The seats that it takes to seven numbers, which ends the round.
          type: array
          items:
            type: integer
      required:
      - seat
      - card
      - gain
      - my_change
      - changes
      - busts
      - flip7
      additionalProperties: false
    VengeancePlayer:
      description: One seat, as it was read.
      type: object
      properties:
        hand:
          description: Its cards. A busted hand may hold its duplicate.
          type: array
          items:
            type: string
        status:
          description: A player who has stayed is still a target.
          type: string
          enum:
          - active
          - stayed
          - busted
      additionalProperties: false
      required:
      - hand
      - status
    VengeanceTable:
      description: A table as it was read. It can be sent back as a request.
      type: object
      properties:
        table:
          description: Other face-up or busted cards, which no reshuffle brings back this round. But while
            you owe draws, a Flip Four or Just One More here is at work, and is discarded after them.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, played actions included. It becomes the draw pile when that runs
            out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        brutal:
          description: Brutal Mode, in which a score can be below 0.
          type: boolean
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        action_card:
          description: 'The card that I drew. It takes nothing out of the draw pile: list it in `table`.'
          type: string
          enum:
          - steal
          - swap
          - discard
        me:
          description: My seat.
          type: integer
          minimum: 0
          maximum: 17
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/VengeancePlayer'
      required:
      - table
      - discards
      - deck_count
      - brutal
      - action_card
      - me
      - players
      additionalProperties: false
    VengeanceTargets:
      description: The uses of an action, ranked.
      type: object
      properties:
        targets:
          description: Every legal use, the best first. Empty if there is none.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceUse'
        expected_scores:
          description: Each seat's expected score before the action.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The table as it was read.
          $ref: '#/components/schemas/VengeanceTable'
      required:
      - targets
      - expected_scores
      - method
      - position
      additionalProperties: false
    VengeancePlayerRequest:
      description: One seat.
      type: object
      properties:
        hand:
          description: 'Its cards. A busted hand may hold its duplicate. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        status:
          description: 'A player who has stayed is still a target. Default: `active`.'
          type: string
          enum:
          - active
          - stayed
          - busted
          x-default: active
      additionalProperties: false
    VengeanceTargetsRequest:
      description: A table at which I carry out a Steal or a Swap, or aim a Discard.
      type: object
      properties:
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        action_card:
          description: 'The card that I drew. It takes nothing out of the draw pile: list it in `table`.'
          type: string
          enum:
          - steal
          - swap
          - discard
        me:
          description: 'My seat. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 17
          x-default: 0
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/VengeancePlayerRequest'
          minItems: 1
          maxItems: 18
      required:
      - action_card
      - players
      additionalProperties: false
    VengeanceStanding:
      description: 'One seat''s odds. `advice`, `stay` and `hit` are filled in with `me: all`.'
      type: object
      properties:
        seat:
          description: The seat, counted from 0.
          type: integer
        id:
          description: The player's `id`, if one was given.
          type:
          - string
          - integer
          maxLength: 100
        status:
          description: The seat's status.
          type: string
          enum:
          - active
          - stayed
          - frozen
          - busted
          - flip7
          - left
        score:
          description: The points that it would bank now.
          type: integer
        win:
          description: Its chance to win the game; with `action_card`, after the best target.
          $ref: '#/components/schemas/Probability'
        bust_next_card:
          description: The chance that the next card busts it. Null if it cannot draw or its cards are
            unknown.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        advice:
          description: Its better move, were it its turn.
          anyOf:
          - type: string
            enum:
            - hit
            - stay
          - type: 'null'
        stay:
          description: Its chance to win after staying.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: Its chance to win after hitting.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - seat
      - status
      - score
      - win
      - bust_next_card
      - advice
      - stay
      - hit
      additionalProperties: false
    VengeanceTarget:
      description: A seat that may be given the card, or that may lose one.
      type: object
      properties:
        seat:
          description: The seat, counted from 0.
          type: integer
        id:
          description: The player's `id`, if one was given.
          type:
          - string
          - integer
          maxLength: 100
        win:
          description: Your chance to win if the card goes there.
          $ref: '#/components/schemas/Probability'
        gain:
          description: That chance, less what it would be without the card. It can be negative.
          $ref: '#/components/schemas/Probability'
        card:
          description: The card that is picked from the seat's hand.
          type: string
        moves:
          description: The choice as a record spells it, if it is written. Then the best cards for a Steal
            or a Swap, if they are yours to pick.
          type: array
          items:
            type: string
      required:
      - seat
      - win
      - gain
      - moves
      additionalProperties: false
    VengeanceSeat:
      description: One seat, as it stands.
      type: object
      properties:
        id:
          description: Your own name or number for the player, given back in the answer.
          type:
          - string
          - integer
          maxLength: 100
        total:
          description: Points from earlier rounds.
          type: integer
          minimum: -10000
          maximum: 10000
        hand:
          description: Its cards. A busted hand may hold its duplicate.
          type: array
          items:
            type: string
        status:
          description: A seat that has `left` is out of the game.
          type: string
          enum:
          - active
          - stayed
          - busted
          - flip7
          - left
        forced_draws:
          description: Cards still owed to a Flip Four or a Just One More.
          type: integer
          minimum: 0
          maximum: 4
        stay_pending:
          description: It must stay once a Just One More has been played out.
          type: boolean
        score:
          description: In Brutal Mode, a busted seat's points from the minus cards given to it since.
          type: integer
          minimum: -60
          maximum: 0
      additionalProperties: false
      required:
      - total
      - hand
      - status
      - forced_draws
      - stay_pending
    VengeanceWholeTable:
      description: A whole table. It can be sent back as a record's `start`.
      type: object
      properties:
        me:
          description: Your seat, counted from 0; or `all`, for every active seat's advice.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A modifier or an action that you must play. List it in `table` too.
          type: string
        table:
          description: Other face-up or busted cards, which no reshuffle brings back this round. But while
            you owe draws, a Flip Four or Just One More here is at work, and is discarded after them.
          type: array
          items:
            type: string
        discards:
          description: The discard pile, played actions included. It becomes the draw pile when that runs
            out.
          type: array
          items:
            type: string
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck_count:
          description: How many decks are shuffled together.
          type: integer
          minimum: 1
          maximum: 2
        brutal:
          description: Brutal Mode, in which a score can be below 0.
          type: boolean
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        target:
          description: The total that ends the game.
          type: integer
          minimum: 1
          maximum: 1000
        reshuffled:
          description: This round has had its one reshuffle, so the discards cannot come back in it.
          type: boolean
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceSeat'
      required:
      - me
      - table
      - discards
      - deck_count
      - brutal
      - target
      - reshuffled
      - players
      additionalProperties: false
    VengeanceGame:
      description: 'Who wins, and what to do. With `me: all`, "you" are the seat whose turn it is.'
      type: object
      properties:
        advice:
          description: Your better move for winning; or for points, where both win or lose alike. Null
            once you are out of the round, and while a record awaits a card.
          anyOf:
          - type: string
            enum:
            - hit
            - stay
          - type: 'null'
        stay:
          description: Your chance to win after staying. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        hit:
          description: Your chance to win after hitting. Null if illegal.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceStanding'
        targets:
          description: Every legal use of your card, best first.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceTarget'
        round:
          description: 'With `include: round`.'
          $ref: '#/components/schemas/Round'
        rollout:
          description: 'With `include: rollout`.'
          $ref: '#/components/schemas/Rollout'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The table as it was read.
          $ref: '#/components/schemas/VengeanceWholeTable'
      required:
      - advice
      - stay
      - hit
      - players
      - targets
      - method
      - position
      additionalProperties: false
    VengeanceSeatRequest:
      description: One seat at the table.
      type: object
      properties:
        id:
          description: Your own name or number for the player, given back in the answer.
          type:
          - string
          - integer
          maxLength: 100
        total:
          description: 'Points from earlier rounds. Default: `0`.'
          type: integer
          minimum: -10000
          maximum: 10000
          x-default: 0
        hand:
          description: 'Its cards. A busted hand may hold its duplicate. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        status:
          description: 'A seat that has `left` is out of the game. Default: `active`.'
          type: string
          enum:
          - active
          - stayed
          - busted
          - flip7
          - left
          x-default: active
        forced_draws:
          description: 'Cards still owed to a Flip Four or a Just One More. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 0
        stay_pending:
          description: 'It must stay once a Just One More has been played out. Default: `false`.'
          type: boolean
          x-default: false
        score:
          description: In Brutal Mode, a busted seat's points from the minus cards given to it since.
          type: integer
          minimum: -60
          maximum: 0
      additionalProperties: false
    VengeanceWholeTableRequest:
      description: A whole table.
      type: object
      properties:
        me:
          description: 'Your seat, counted from 0; or `all`, for every active seat''s advice. Default:
            `0`.'
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
          x-default: 0
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A modifier or an action that you must play. List it in `table` too.
          type:
          - string
          - integer
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        target:
          description: 'The total that ends the game. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 1000
          x-default: 200
        reshuffled:
          description: 'This round has had its one reshuffle, so the discards cannot come back in it.
            Default: `false`.'
          type: boolean
          x-default: false
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceSeatRequest'
          minItems: 1
          maxItems: 36
      required:
      - players
      additionalProperties: false
    VengeanceRecordRequest:
      description: A game of With a Vengeance, move by move.
      type: object
      properties:
        version:
          description: The version of this format.
          type: integer
          minimum: 1
          maximum: 1
        game:
          description: The edition, which must be the route's.
          type: string
          enum:
          - flip7
          - vengeance
        players:
          description: How many, or their names in seat order. Required unless there is a `start`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 36
          - type: array
            items:
              type:
              - string
              - integer
              - 'null'
              maxLength: 100
            minItems: 1
            maxItems: 36
        moves:
          description: Each card as it left the pile, `stay`, `shuffle`, `@2` for a seat that is given
            a card, `@2:11` for a card in a hand, or an object for a correction. Or all but corrections,
            as one string. A choice is written only where it has two or more options.
          oneOf:
          - type: array
            items:
              oneOf:
              - type:
                - string
                - integer
              - type: object
                additionalProperties: true
            maxItems: 100000
          - type: string
            maxLength: 2000000
        target:
          description: The total that ends the game, by default 200.
          type: integer
          minimum: 1
          maximum: 1000
        deck_count:
          description: How many decks, by default 1.
          type: integer
          minimum: 1
          maximum: 2
        dealer:
          description: The first dealer, by default the last seat.
          type: integer
          minimum: 0
          maximum: 35
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        rounds:
          description: The scores that the record's maker claims, shaped as a replay answers them. If
            the moves lead to others, the record is refused with `wrong_score`. The clean form leaves
            them out.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
            maxItems: 36
          maxItems: 100000
        brutal:
          description: Brutal Mode, which is off by default.
          type: boolean
        start:
          description: The table, for a game that was joined late.
          $ref: '#/components/schemas/VengeanceWholeTableRequest'
      additionalProperties: false
    VengeanceGameRequest:
      description: A whole table, or a game record.
      type: object
      properties:
        players:
          description: In seat order. Required unless there is a `record`.
          type: array
          items:
            $ref: '#/components/schemas/VengeanceSeatRequest'
          maxItems: 36
        record:
          description: A game record, in place of the table's fields. `me` is then by default the awaited
            seat.
          $ref: '#/components/schemas/VengeanceRecordRequest'
        me:
          description: 'Your seat, counted from 0; or `all`, for every active seat''s advice. Default:
            `0`.'
          oneOf:
          - type: integer
            minimum: 0
            maximum: 35
          - type: string
            enum:
            - all
          x-default: 0
        turn:
          description: The seat to move. By default yours; with `all`, the first active one after the
            dealer.
          type: integer
          minimum: 0
          maximum: 35
        dealer:
          description: The dealer's seat, by default the last.
          type: integer
          minimum: 0
          maximum: 35
        action_card:
          description: A modifier or an action that you must play. List it in `table` too.
          type:
          - string
          - integer
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        target:
          description: 'The total that ends the game. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 1000
          x-default: 200
        reshuffled:
          description: 'This round has had its one reshuffle, so the discards cannot come back in it.
            Default: `false`.'
          type: boolean
          x-default: false
        include:
          description: '`fractions` gives an exact answer''s chances as fractions too. `round` and `rollout`
            add those fields, and take a second or two, or longer at a large table. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
            - round
            - rollout
          maxItems: 20
          x-default: []
        exact:
          description: 'Search harder for an exact answer. In Flip 7, also refuse with `over_budget`,
            rather than use the model, where a last hand that decides the game is too large to solve.
            Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    VengeanceReplay:
      description: A game so far.
      type: object
      properties:
        rounds:
          description: For each finished round, what each seat banked. Null where it was not in the game.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
        totals:
          description: Each seat's total from those rounds.
          type: array
          items:
            type: integer
        winner:
          description: The seat that has won. Null until then, and if the win is shared.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: The `winner`, or the seats that share the win. Empty until then.
          type: array
          items:
            type: integer
        next:
          description: What is awaited. Null once the game is over.
          anyOf:
          - $ref: '#/components/schemas/Next'
          - type: 'null'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        table:
          description: The table as it stands.
          $ref: '#/components/schemas/VengeanceWholeTable'
        record:
          description: The record as it was read, in its clean form.
          $ref: '#/components/schemas/VengeanceRecordRequest'
      required:
      - rounds
      - totals
      - winner
      - winners
      - next
      - method
      - table
      - record
      additionalProperties: false
    VengeanceReplayRequest:
      description: A game to replay or review.
      type: object
      properties:
        record:
          description: The game so far.
          $ref: '#/components/schemas/VengeanceRecordRequest'
      required:
      - record
      additionalProperties: false
    VengeanceThresholds:
      description: Simple stopping rules beside best play. There are no bonus cards, so no `break_even`.
      type: object
      properties:
        optimal:
          description: What best play is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        best_stay_at:
          description: The best rule on points.
          $ref: '#/components/schemas/StoppingThreshold'
        best_bust_chance:
          description: The best rule on the next card's bust chance.
          $ref: '#/components/schemas/StoppingThreshold'
        by_numbers:
          description: Thresholds by how many numbers are held.
          $ref: '#/components/schemas/StoppingThresholdTable'
        by_second_chance:
          description: Thresholds without a Second Chance and with one.
          $ref: '#/components/schemas/StoppingThresholdTable'
        by_numbers_and_second_chance:
          description: Thresholds by both.
          $ref: '#/components/schemas/StoppingThresholdTable'
        break_even:
          description: Null if the hand has no choice, or no bonus turns its hit into a stay.
          anyOf:
          - $ref: '#/components/schemas/StoppingBreakEven'
          - type: 'null'
        stay_at:
          description: The rules on points, in rising order.
          type: array
          items:
            $ref: '#/components/schemas/StoppingThreshold'
        bust_chance:
          description: The rules on the bust chance, in rising order.
          type: array
          items:
            $ref: '#/components/schemas/StoppingThreshold'
        chart:
          description: Best play for each set of numbers, with this hand's other cards.
          type: array
          items:
            $ref: '#/components/schemas/StoppingChartRow'
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/VengeancePosition'
      required:
      - optimal
      - best_stay_at
      - best_bust_chance
      - break_even
      - stay_at
      - bust_chance
      - chart
      - method
      - position
      additionalProperties: false
    VengeanceThresholdsRequest:
      description: A position, by default the start of a round.
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        actions:
          description: '`give_away`: you hand every modifier and action card to another player. `self`:
            you are alone, or all the others have busted, so they land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Four or a Just One More. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 0
        set_aside:
          description: 'The modifiers and actions that wait behind the forced draws, in the order drawn.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        stay_pending:
          description: 'You must stay after the forced draws: a Just One More, or you had stayed already.
            Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
            In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`. Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        include:
          description: 'Extras: `fractions`, where they are within the budget. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
        chart:
          description: 'Whether to chart every set of numbers that the hand can reach. Default: `true`.'
          type: boolean
          x-default: true
        exact:
          description: 'Refuse with `over_budget` where the pile would be simplified. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    VengeanceVerification:
      description: A strategy's worth, beside best play, and its costliest mistakes.
      type: object
      properties:
        value:
          description: What the strategy is worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        optimal:
          description: What best play is worth.
          $ref: '#/components/schemas/Probability'
        loss:
          description: '`optimal` less `value`.'
          $ref: '#/components/schemas/Probability'
        expected_score:
          description: The strategy's mean banked score.
          $ref: '#/components/schemas/Probability'
        bust:
          description: Its chance to bust.
          $ref: '#/components/schemas/Probability'
        flip7:
          description: Its chance to make a Flip 7.
          $ref: '#/components/schemas/Probability'
        mistakes:
          description: Those that lose most, the worst first.
          type: array
          items:
            $ref: '#/components/schemas/StoppingMistake'
        other_mistakes_loss:
          description: The part of `loss` that `mistakes` leaves out.
          $ref: '#/components/schemas/Probability'
        warnings:
          description: Rules that can never fire, and what was too large to list.
          type: array
          items:
            type: string
        distribution:
          description: The chance of each banked score. A bust counts as 0.
          type: array
          items:
            type: object
            properties:
              score:
                description: The outcome.
                type: integer
              probability:
                description: Its chance.
                $ref: '#/components/schemas/Probability'
            required:
            - probability
            - score
            additionalProperties: false
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/VengeancePosition'
      required:
      - value
      - optimal
      - loss
      - expected_score
      - bust
      - flip7
      - mistakes
      - other_mistakes_loss
      - warnings
      - distribution
      - method
      - position
      additionalProperties: false
    VengeanceVerifyRequest:
      description: 'A strategy, and the position from which it plays: by default the start of a round.'
      type: object
      properties:
        hand:
          description: 'The cards in front of you. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        table:
          description: 'Other face-up or busted cards, which no reshuffle brings back this round. But
            while you owe draws, a Flip Four or Just One More here is at work, and is discarded after
            them. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        discards:
          description: 'The discard pile, played actions included. It becomes the draw pile when that
            runs out. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        draw_pile:
          description: The cards left to draw. By default, the deck less every card listed elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        deck_count:
          description: 'How many decks are shuffled together. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
          x-default: 1
        brutal:
          description: 'Brutal Mode, in which a score can be below 0. Default: `false`.'
          type: boolean
          x-default: false
        rules:
          description: House rules. In a URL or a command, also as in `ties=shared,bonus=20`.
          $ref: '#/components/schemas/HouseRules'
        actions:
          description: '`give_away`: you hand every modifier and action card to another player. `self`:
            you are alone, or all the others have busted, so they land on you. Default: `give_away`.'
          type: string
          enum:
          - give_away
          - self
          x-default: give_away
        forced_draws:
          description: 'Cards that you still owe to a Flip Four or a Just One More. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 0
        set_aside:
          description: 'The modifiers and actions that wait behind the forced draws, in the order drawn.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        stay_pending:
          description: 'You must stay after the forced draws: a Just One More, or you had stayed already.
            Default: `false`.'
          type: boolean
          x-default: false
        objective:
          description: 'What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`.
            In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`. Default: `expected_score`.'
          oneOf:
          - type: string
            enum:
            - expected_score
          - type: object
            additionalProperties: false
            properties:
              reach:
                type: integer
                minimum: -1000
                maximum: 1000
                description: The least score that counts as a success.
            required:
            - reach
          - type: object
            additionalProperties: false
            properties:
              utility:
                type: array
                items:
                  type: number
                minItems: 1
                maxItems: 1000
                description: The worth of each banked score. Its ends extend outward.
              from:
                type: integer
                minimum: -1000
                maximum: 1000
                description: 'The score of the first worth. Default: `0`.'
                x-default: 0
            required:
            - utility
          x-default: expected_score
        strategy:
          description: 'When to hit: data, or a built-in bot. It is not asked where staying is illegal.'
          oneOf:
          - type: object
            properties:
              rules:
                type: array
                items:
                  type: object
                  properties:
                    if:
                      type: object
                      properties:
                        points:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The score on staying now, modifiers included.
                        number_sum:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The sum of the numbers held.
                        minus:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The hand's `minus`.
                        numbers:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: How many number cards are held.
                        bust_next_card:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                              minimum: 0
                              maximum: 1
                            max:
                              type: number
                              description: The greatest value that matches.
                              minimum: 0
                              maximum: 1
                          additionalProperties: false
                          minProperties: 1
                          description: The chance, from 0 to 1, that the next card busts the hand.
                        one_card_gain:
                          type: object
                          properties:
                            min:
                              type: number
                              description: The least value that matches.
                            max:
                              type: number
                              description: The greatest value that matches.
                          additionalProperties: false
                          minProperties: 1
                          description: The mean score after exactly one more card, less `points`.
                        div_2:
                          type: boolean
                          description: Whether `div_2` is held.
                        unlucky_7:
                          type: boolean
                          description: Whether `unlucky_7` is held.
                        lucky_13:
                          type: boolean
                          description: Whether `lucky_13` is held.
                        holds:
                          type:
                          - array
                          - string
                          items:
                            type:
                            - string
                            - integer
                          description: Exactly these number cards are held.
                      additionalProperties: false
                      description: Conditions, all of which must hold.
                    then:
                      type: string
                      enum:
                      - hit
                      - stay
                      description: What to do if they hold.
                  additionalProperties: false
                  required:
                  - if
                  - then
                maxItems: 200
                description: The first rule that matches decides.
              otherwise:
                type: string
                enum:
                - hit
                - stay
                description: What to do if no rule matches.
            additionalProperties: false
            required:
            - rules
            - otherwise
          - type: object
            properties:
              stay_at:
                type: number
                description: Stay at these points or more.
            additionalProperties: false
            required:
            - stay_at
          - type: string
            enum:
            - optimal
            - stay_at
            - sum_at
            - one_step
            - cautious
          - type: string
            pattern: ^(stay_at|sum_at|cautious):[0-9.]+$
          - type: object
            properties:
              bitmap:
                type: string
                description: Base64 of 2^21 bits, one for each hand. 1 is a hit.
            additionalProperties: false
            required:
            - bitmap
        include:
          description: 'Extras: `fractions`, where they are within the budget. Default: `[]`.'
          type: array
          items:
            type: string
            enum:
            - fractions
          maxItems: 20
          x-default: []
        most_mistakes:
          description: 'How many mistakes to list. Default: `10`.'
          type: integer
          minimum: 0
          maximum: 100
          x-default: 10
        exact:
          description: 'Refuse with `over_budget` where the pile would be simplified. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - strategy
      additionalProperties: false
    FliptoonsCardWorth:
      description: What one card adds to the deck.
      type: object
      properties:
        card:
          description: Its id.
          type: string
        copies:
          description: How many are still to be revealed.
          type: integer
        worth:
          description: The mean fame, less the mean with one copy left out.
          $ref: '#/components/schemas/Probability'
      required:
      - card
      - copies
      - worth
      additionalProperties: false
    FliptoonsContext:
      description: A context as it was read.
      type: object
      properties:
        market:
          description: The market's cards when fame is checked.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        opponents:
          description: For each opponent, the face-up cards of their grid. Only dogs, camels, hens and
            roosters matter.
          type: array
          items:
            type: object
            additionalProperties:
              type: integer
              minimum: 0
          maxItems: 7
        dismissed:
          description: Your dismissed pile before this flip.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        toon_deck:
          description: What a snake or mongoose may draw. By default, the toon cards of `seasons` that
            the request does not place elsewhere.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        seasons:
          description: The seasons in play. By default, those of the cards named.
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2
          minItems: 1
          maxItems: 2
        seen:
          description: Toon cards that are discarded, or in other players' decks.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        solo:
          description: 'A solo game: it has its own starter deck, and no pig.'
          type: boolean
        critics_choice:
          description: This is a Final Flip, and you add 3 for the award.
          type: boolean
        button_face_down:
          description: Your Big Button is used, for a platypus.
          type: boolean
        player_count:
          description: It sets the market's prices, which differ from 5 players up.
          type: integer
          minimum: 1
          maximum: 8
      additionalProperties: false
      required:
      - solo
      - critics_choice
    FliptoonsPosition:
      description: A deck and its flip, as they were read. It can be sent back as a request.
      type: object
      properties:
        deck:
          description: The deck.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
        order:
          description: The deck from the top.
          type: array
          items:
            type: string
        toon_order:
          description: The toon deck from the top.
          type: array
          items:
            type: string
        bottom_order:
          description: The deck from the bottom.
          type: array
          items:
            type: string
        grid:
          description: The grid.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        dismissed_in_flip:
          description: The cards that this flip dismissed.
          type: array
          items:
            type: string
        cards_left:
          description: The cards left in the deck.
          type: integer
      required:
      - context
      additionalProperties: false
    FliptoonsOdds:
      description: The fame of a deck over all shuffles.
      type: object
      properties:
        mean:
          description: The mean fame.
          $ref: '#/components/schemas/Probability'
        distribution:
          description: The chance of each amount of fame.
          type: array
          items:
            type: object
            properties:
              fame:
                description: The outcome.
                type: integer
              probability:
                description: Its chance.
                $ref: '#/components/schemas/Probability'
            required:
            - fame
            - probability
            additionalProperties: false
        at_least:
          description: The chance of at least each market price, 30 and each of `targets`, even where
            it is 0.
          type: array
          items:
            type: object
            properties:
              fame:
                description: The outcome.
                type: integer
              probability:
                description: Its chance.
                $ref: '#/components/schemas/Probability'
            required:
            - fame
            - probability
            additionalProperties: false
        cards:
          description: With `include=worth`, each unrevealed card.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsCardWorth'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/FliptoonsPosition'
      required:
      - mean
      - distribution
      - at_least
      - method
      - position
      additionalProperties: false
    FliptoonsContextRequest:
      description: What lies around the deck. An answer's `assumptions` say what was taken for a missing
        key.
      type: object
      properties:
        market:
          description: The market's cards when fame is checked.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        opponents:
          description: For each opponent, the face-up cards of their grid. Only dogs, camels, hens and
            roosters matter.
          type: array
          items:
            oneOf:
            - type: array
              items:
                type:
                - string
                - integer
              maxItems: 1000
            - type: object
              additionalProperties:
                type: integer
                minimum: 0
            - type: string
              maxLength: 20000
          maxItems: 7
        dismissed:
          description: Your dismissed pile before this flip.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        toon_deck:
          description: What a snake or mongoose may draw. By default, the toon cards of `seasons` that
            the request does not place elsewhere.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        seasons:
          description: The seasons in play. By default, those of the cards named.
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2
          minItems: 1
          maxItems: 2
        seen:
          description: Toon cards that are discarded, or in other players' decks.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        solo:
          description: 'A solo game: it has its own starter deck, and no pig. Default: `false`.'
          type: boolean
          x-default: false
        critics_choice:
          description: 'This is a Final Flip, and you add 3 for the award. Default: `false`.'
          type: boolean
          x-default: false
        button_face_down:
          description: Your Big Button is used, for a platypus.
          type: boolean
        player_count:
          description: It sets the market's prices, which differ from 5 players up.
          type: integer
          minimum: 1
          maximum: 8
      additionalProperties: false
    FliptoonsOddsRequest:
      description: A deck, and optionally the part of its flip that has happened.
      type: object
      properties:
        context:
          description: 'What lies around the deck. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        toon_order:
          description: 'With `order`: the toon cards that snakes or mongooses drew.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        bottom_order:
          description: 'With an `order` that is not the whole deck: the cards that mongooses took from
            the bottom of the shuffled deck, in turn.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        order:
          description: The cards taken from the top so far, in turn, with any that a snake dismissed.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        grid:
          description: In place of `order`, the part-flipped grid. As spaces, or as text such as `ostrich+bee,
            eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the bottom and brackets
            mark a face-down card.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        targets:
          description: 'More amounts of fame for `at_least`. Default: `[]`.'
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 500
          maxItems: 50
          x-default: []
        include:
          description: 'Extras: `worth` adds `cards`. Exact answers always have `fractions`. Default:
            `[]`.'
          type: array
          items:
            type: string
            enum:
            - worth
            - fractions
          maxItems: 20
          x-default: []
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - deck
      additionalProperties: false
    FliptoonsScoredCard:
      description: A card of the grid.
      type: object
      properties:
        id:
          description: Null for a face-down card that the request did not name.
          anyOf:
          - type: string
          - type: 'null'
        face_up:
          description: Which way it lies.
          type: boolean
        fame:
          description: What it scores.
          type: integer
        reason:
          description: Why, for a person to read.
          type: string
        gained:
          description: Whether it came from the toon deck in this flip.
          type: boolean
      required:
      - id
      - face_up
      - fame
      - reason
      - gained
      additionalProperties: false
    FliptoonsSpace:
      description: One stack.
      type: object
      properties:
        row:
          description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
          type: integer
        column:
          description: From 0, on the left.
          type: integer
        cards:
          description: From the bottom.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsScoredCard'
      required:
      - row
      - column
      - cards
      additionalProperties: false
    FliptoonsExtra:
      description: Fame that belongs to no card.
      type: object
      properties:
        fame:
          description: How much.
          type: integer
        reason:
          description: Why, for a person to read.
          type: string
      required:
      - fame
      - reason
      additionalProperties: false
    FliptoonsScore:
      description: A scored flip.
      type: object
      properties:
        fame:
          description: The total, with `extras`.
          type: integer
        grid:
          description: The spaces that hold cards, in reading order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSpace'
        extras:
          description: Critic's Choice, and each peacock gained in the flip.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsExtra'
        dismissed_in_flip:
          description: The cards that snakes or mongooses dismissed, in turn.
          type: array
          items:
            type: string
        gained:
          description: The toon cards known to have joined the deck.
          type: array
          items:
            type: string
        cards_left:
          description: The cards left in the deck.
          type: integer
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/FliptoonsPosition'
      required:
      - fame
      - grid
      - extras
      - dismissed_in_flip
      - gained
      - cards_left
      - method
      - position
      additionalProperties: false
    FliptoonsScoreRequest:
      description: 'One flip: either `order` or `grid`.'
      type: object
      properties:
        context:
          description: 'What lies around the deck. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        toon_order:
          description: 'With `order`: the toon cards that snakes or mongooses drew.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        bottom_order:
          description: 'With an `order` that is not the whole deck: the cards that mongooses took from
            the bottom of the shuffled deck, in turn.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        order:
          description: The deck from the top, at least as far as the flip goes.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        grid:
          description: The finished grid. As spaces, or as text such as `ostrich+bee, eagle, (snail) /
            goat, dog, cow`, where `/` ends a row, `+` stacks from the bottom and brackets mark a face-down
            card.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. By default, the cards of `order` or `grid`.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        dismissed_in_flip:
          description: 'With `grid`: the cards that snakes or mongooses dismissed in this flip.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
        cards_left:
          description: 'With `grid`: the cards left in the deck. By default, those of `deck` not in the
            grid.'
          type: integer
          minimum: 0
          maximum: 40
      additionalProperties: false
    FliptoonsCardGain:
      description: What one card is worth to this deck, whatever it costs.
      type: object
      properties:
        card:
          description: Its id.
          type: string
        hire_gain:
          description: The gain from hiring one, with the best use of its effect. Null if none is left.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        dismiss_gain:
          description: The gain from dismissing one, with the best use of its effect. Null if you cannot.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
      required:
      - card
      - hire_gain
      - dismiss_gain
      additionalProperties: false
    FliptoonsDeckSize:
      description: The best thinning to one size.
      type: object
      properties:
        size:
          description: The cards kept.
          type: integer
        value:
          description: The worth of their next flip.
          $ref: '#/components/schemas/Probability'
        deck:
          description: Which to keep.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismiss:
          description: Which to dismiss.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        proven:
          description: Whether every deck of this size was tried.
          type: boolean
      required:
      - size
      - value
      - deck
      - dismiss
      - proven
      additionalProperties: false
    FliptoonsFinalist:
      description: A player as they were read.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The player's dismissed pile.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        button_face_down:
          description: The player's Big Button is used, for a platypus.
          type: boolean
      required:
      - deck
      additionalProperties: false
    FliptoonsThresholdsPosition:
      description: A deck and its objective, as they were read.
      type: object
      properties:
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        objective:
          description: 'What to maximise in the next flip: `mean` fame, the chance to `reach` a fame,
            or the chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`.'
          oneOf:
          - type: string
            enum:
            - mean
          - type: object
            properties:
              reach:
                type: integer
                minimum: 0
                maximum: 500
                description: The least fame that counts as a success.
            required:
            - reach
            additionalProperties: false
          - type: object
            properties:
              win:
                type: object
                properties:
                  opponents:
                    type: array
                    items:
                      $ref: '#/components/schemas/FliptoonsFinalist'
                    minItems: 1
                    maxItems: 7
                    description: From seat 1 on.
                  critics_choice:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 7
                    description: The seat that adds 3, if any. You are seat 0.
                required:
                - opponents
                additionalProperties: false
                description: The other players of the Final Flip.
            required:
            - win
            additionalProperties: false
        fame:
          description: This flip's fame, to decide on a re-flip.
          type: integer
          minimum: -500
          maximum: 500
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page.'
          type: integer
          minimum: 3
          maximum: 4
      required:
      - context
      - deck
      - objective
      - smallest_deck
      additionalProperties: false
    FliptoonsThresholds:
      description: When to stop. Values and gains are in the objective's unit.
      type: object
      properties:
        value:
          description: The worth of the deck as it is.
          $ref: '#/components/schemas/Probability'
        hire_above:
          description: 'A new card without an effect helps if its fame is above this: the break-even point
            for `mean`, else a whole number. Null if no fame up to 60 helps.'
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        cards:
          description: The deck's cards, and those that can still be hired.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsCardGain'
        by_size:
          description: From the whole deck down to the smallest allowed.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsDeckSize'
        best_size:
          description: The size with the best value; of equals, the largest.
          type: integer
        stop:
          description: 'Nothing beats passing: no thinning, and no turn of one or two actions.'
          type: boolean
        reflip_below:
          description: The Big Button's grid reset pays if your fame is below this.
          $ref: '#/components/schemas/Probability'
        reflip:
          description: 'With `fame`: whether to flip again.'
          type: boolean
        reflip_better:
          description: 'With `fame`: the chance that a re-flip scores more.'
          $ref: '#/components/schemas/Probability'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read. It can be sent back as a request.
          $ref: '#/components/schemas/FliptoonsThresholdsPosition'
      required:
      - value
      - hire_above
      - cards
      - by_size
      - best_size
      - stop
      - reflip_below
      - method
      - position
      additionalProperties: false
    FliptoonsFinalistRequest:
      description: One player in the Final Flip.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        dismissed:
          description: The player's dismissed pile.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        button_face_down:
          description: The player's Big Button is used, for a platypus.
          type: boolean
      required:
      - deck
      additionalProperties: false
    FliptoonsThresholdsRequest:
      description: A deck, and what to build it for.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        objective:
          description: 'What to maximise in the next flip: `mean` fame, the chance to `reach` a fame,
            or the chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`. Default:
            `mean`.'
          oneOf:
          - type: string
            enum:
            - mean
          - type: object
            properties:
              reach:
                type: integer
                minimum: 0
                maximum: 500
                description: The least fame that counts as a success.
            required:
            - reach
            additionalProperties: false
          - type: object
            properties:
              win:
                type: object
                properties:
                  opponents:
                    type: array
                    items:
                      $ref: '#/components/schemas/FliptoonsFinalistRequest'
                    minItems: 1
                    maxItems: 7
                    description: From seat 1 on.
                  critics_choice:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 7
                    description: The seat that adds 3, if any. You are seat 0.
                required:
                - opponents
                additionalProperties: false
                description: The other players of the Final Flip.
            required:
            - win
            additionalProperties: false
          x-default: mean
        fame:
          description: This flip's fame, to decide on a re-flip.
          type: integer
          minimum: -500
          maximum: 500
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page. Default: `3`.'
          type: integer
          minimum: 3
          maximum: 4
          x-default: 3
        context:
          description: 'What lies around the deck at its next flip. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - deck
      additionalProperties: false
    FliptoonsStep:
      description: One step of a turn.
      type: object
      properties:
        action:
          description: '`hire` from the market, `dismiss` from the grid, `take` from a dismissed pile
            (for a raccoon), `give` a pig to a deck, or `redraw` market cards for a horse.'
          type: string
          enum:
          - hire
          - dismiss
          - take
          - give
          - redraw
        card:
          description: The card's id.
          type: string
        cost:
          description: The fame paid.
          type: integer
        by:
          description: The card whose effect this is, or `free_dismiss`. Without it, the step uses an
            action.
          type: string
        row:
          description: For a dismissal from `grid`, the card's row.
          type: integer
        column:
          description: For a dismissal from `grid`, the card's column.
          type: integer
        to:
          description: Where a pig goes.
          type: string
          enum:
          - deck
          - toon_deck
          - opponent
        seat:
          description: Who gets the pig, or owns the pile, if that is known. You are 0, or in `/game`,
            `me`.
          type: integer
        cards:
          description: The market cards to redraw.
          type: array
          items:
            type: string
      required:
      - action
      - card
      - cost
      additionalProperties: false
    FliptoonsResume:
      description: What to send for the rest of the turn, with its `deck`, `dismissed` and the new market.
      type: object
      properties:
        to_deal:
          description: The market's positions that get new cards, from 0.
          type: array
          items:
            type: integer
        fame:
          description: The fame left.
          type: integer
        actions_left:
          description: The actions left.
          type: integer
        pending:
          description: The effects that are still due.
          type: array
          items:
            type: string
        grid:
          description: The grid's face-up cards, if their places are known.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        face_up:
          description: Those cards, if their places are not.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
      required:
      - to_deal
      - fame
      - actions_left
      - pending
      additionalProperties: false
    FliptoonsTurn:
      description: One way to play the turn.
      type: object
      properties:
        summary:
          description: The turn in words.
          type: string
        actions:
          description: Its steps in order, free and after-market ones included.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsStep'
        moves:
          description: 'If a `record` was sent, the moves to add to it: up to `done`, or to where cards
            are dealt or another seat must act.'
          type: array
          items:
            type: string
        passes:
          description: Whether it uses no action.
          type: boolean
        spent:
          description: The fame that it costs.
          type: integer
        deck:
          description: The deck that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        market:
          description: The market that it leaves, before any refill.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        resume:
          description: Only for a turn that stops for a horse's redraw or a crow's refill.
          $ref: '#/components/schemas/FliptoonsResume'
        value:
          description: The next flip's worth, in the objective's unit.
          $ref: '#/components/schemas/Probability'
        gain:
          description: '`value`, less that of the best turn that passes.'
          $ref: '#/components/schemas/Probability'
        mean:
          description: The next flip's mean fame. Left out for a `win` objective.
          $ref: '#/components/schemas/Probability'
      required:
      - summary
      - actions
      - passes
      - spent
      - deck
      - dismissed
      - market
      - value
      - gain
      additionalProperties: false
    FliptoonsRedraw:
      description: A turn that stops for new cards.
      type: object
      properties:
        summary:
          description: The turn in words.
          type: string
        actions:
          description: Its steps in order, free and after-market ones included.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsStep'
        moves:
          description: 'If a `record` was sent, the moves to add to it: up to `done`, or to where cards
            are dealt or another seat must act.'
          type: array
          items:
            type: string
        passes:
          description: Whether it uses no action.
          type: boolean
        spent:
          description: The fame that it costs.
          type: integer
        deck:
          description: The deck that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        market:
          description: The market that it leaves, before any refill.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        resume:
          description: Only for a turn that stops for a horse's redraw or a crow's refill.
          $ref: '#/components/schemas/FliptoonsResume'
        value:
          description: The next flip's worth, on average, with the best action after the deal.
          $ref: '#/components/schemas/Probability'
        gain:
          description: '`value`, less that of the best turn that passes.'
          $ref: '#/components/schemas/Probability'
      required:
      - summary
      - actions
      - passes
      - spent
      - deck
      - dismissed
      - market
      - value
      - gain
      additionalProperties: false
    FliptoonsRedraws:
      description: A horse's redraw, or a crow's refill. These values are sampled.
      type: object
      properties:
        turns:
          description: The best first, with the cards to redraw.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsRedraw'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - turns
      - method
      additionalProperties: false
    FliptoonsMarketPosition:
      description: A Market turn as it was read.
      type: object
      properties:
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        actions_left:
          description: Actions not yet used. To resume a turn, send the position after its first action.
          type: integer
          minimum: 0
          maximum: 4
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least.'
          type: array
          items:
            type: string
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page.'
          type: integer
          minimum: 3
          maximum: 4
        other_dismissed:
          description: For a raccoon, the cards in the others' dismissed piles.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        objective:
          description: 'What to maximise in the next flip: `mean` fame, the chance to `reach` a fame,
            or the chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`.'
          oneOf:
          - type: string
            enum:
            - mean
          - type: object
            properties:
              reach:
                type: integer
                minimum: 0
                maximum: 500
                description: The least fame that counts as a success.
            required:
            - reach
            additionalProperties: false
          - type: object
            properties:
              win:
                type: object
                properties:
                  opponents:
                    type: array
                    items:
                      $ref: '#/components/schemas/FliptoonsFinalist'
                    minItems: 1
                    maxItems: 7
                    description: From seat 1 on.
                  critics_choice:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 7
                    description: The seat that adds 3, if any. You are seat 0.
                required:
                - opponents
                additionalProperties: false
                description: The other players of the Final Flip.
            required:
            - win
            additionalProperties: false
        next_context:
          description: The next flip's context, if one was given.
          $ref: '#/components/schemas/FliptoonsContext'
      required:
      - context
      - deck
      - fame
      - market
      - actions_left
      - free_dismiss
      - pending
      - smallest_deck
      - other_dismissed
      - objective
      additionalProperties: false
    FliptoonsMarket:
      description: Every legal turn.
      type: object
      properties:
        turns:
          description: Best first, with passing among them. Equal values go by `mean`, then by the fewest
            actions. Turns with the same result are listed once.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsTurn'
        redraws:
          description: Where an action could follow new cards. Not with `exact`, nor for a Final Flip.
          $ref: '#/components/schemas/FliptoonsRedraws'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read. It can be sent back as a request.
          $ref: '#/components/schemas/FliptoonsMarketPosition'
      required:
      - turns
      - method
      - position
      additionalProperties: false
    FliptoonsToonRecord:
      description: 'A whole game: its settings and its moves.'
      type: object
      properties:
        version:
          description: The version of this format.
          type: integer
          minimum: 1
          maximum: 1
        game:
          description: The game.
          type: string
          enum:
          - fliptoons
        players:
          description: How many, or their names clockwise.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 8
          - type: array
            items:
              type:
              - string
              - integer
              - 'null'
              maxLength: 100
            minItems: 1
            maxItems: 8
        season:
          description: By default 1, or both for five players or more.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 2
          - type: string
            enum:
            - both
        difficulty:
          description: For one player. By default `normal`.
          type: string
          enum:
          - easy
          - normal
          - hard
        first_player:
          description: Who buys first, by default 0.
          type: integer
          minimum: 0
          maximum: 7
        starters:
          description: With both seasons, the season of each seat's starter deck. By default they alternate.
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2
          maxItems: 8
        unrecorded:
          description: Whether only seat 0's cards are followed.
          type: boolean
        start:
          description: 'For a game joined late: a `table` as a replay answers it, with every field optional.'
          type: object
          additionalProperties: true
        moves:
          description: 'Each card as it came up, and each step of a turn: `hire goat`, `dismiss bee`,
            `done` and so on. `fame 12` stands for a whole flip, and an object is a correction. Or all
            but corrections, as one string.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - object
            maxItems: 20000
          - type: string
            maxLength: 400000
        rounds:
          description: The scores that the record's maker claims, shaped as a replay answers them. If
            the moves lead to others, the record is refused with `wrong_score`. The clean form leaves
            them out.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
            maxItems: 8
          maxItems: 100000
      required:
      - players
      additionalProperties: false
    FliptoonsMarketRequest:
      description: A Market turn, at its start or part way through, and what to play it for.
      type: object
      properties:
        record:
          description: A game record that awaits a step of a turn, in place of the table's fields.
          $ref: '#/components/schemas/FliptoonsToonRecord'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          oneOf:
          - type: array
            items:
              type:
              - string
              - 'null'
            maxItems: 7
          - type: string
            maxLength: 500
        actions_left:
          description: 'Actions not yet used. To resume a turn, send the position after its first action.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 2
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page. Default: `3`.'
          type: integer
          minimum: 3
          maximum: 4
          x-default: 3
        other_dismissed:
          description: 'For a raccoon, the cards in the others'' dismissed piles. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        objective:
          description: 'What to maximise in the next flip: `mean` fame, the chance to `reach` a fame,
            or the chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`. Default:
            `mean`.'
          oneOf:
          - type: string
            enum:
            - mean
          - type: object
            properties:
              reach:
                type: integer
                minimum: 0
                maximum: 500
                description: The least fame that counts as a success.
            required:
            - reach
            additionalProperties: false
          - type: object
            properties:
              win:
                type: object
                properties:
                  opponents:
                    type: array
                    items:
                      $ref: '#/components/schemas/FliptoonsFinalistRequest'
                    minItems: 1
                    maxItems: 7
                    description: From seat 1 on.
                  critics_choice:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 7
                    description: The seat that adds 3, if any. You are seat 0.
                required:
                - opponents
                additionalProperties: false
                description: The other players of the Final Flip.
            required:
            - win
            additionalProperties: false
          x-default: mean
        context:
          description: 'The table now. Its `dismissed` is your pile; `market` overrides its own. Default:
            `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        next_context:
          description: The market and the opponents' grids at the next flip, for dogs, camels and foxes.
            By default, what the turn leaves of this market, and the grids in `context`.
          $ref: '#/components/schemas/FliptoonsContextRequest'
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    FliptoonsSeat:
      description: One player's prospects.
      type: object
      properties:
        seat:
          description: From 0.
          type: integer
        win:
          description: The chance to win, tie-breaks included.
          $ref: '#/components/schemas/Probability'
      required:
      - seat
      - win
      additionalProperties: false
    FliptoonsFinalTable:
      description: A Final Flip as it was read. It can be sent back as a request.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsFinalist'
        critics_choice:
          description: The seat that holds the award.
          anyOf:
          - type: integer
          - type: 'null'
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
      required:
      - players
      - critics_choice
      - context
      additionalProperties: false
    FliptoonsFinalFlip:
      description: Who wins the Final Flip.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSeat'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/FliptoonsFinalTable'
      required:
      - players
      - method
      - position
      additionalProperties: false
    FliptoonsFinalFlipRequest:
      description: The players' decks, and who holds Critic's Choice.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsFinalistRequest'
          minItems: 2
          maxItems: 8
        critics_choice:
          description: The seat, from 0, that adds 3 to every flip. Null if nobody does.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 7
          - type: 'null'
        context:
          description: 'What the players share: `market`, `toon_deck`, `seasons` and `seen`. Default:
            `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - players
      additionalProperties: false
    FliptoonsSoloTurn:
      description: One way to play the turn.
      type: object
      properties:
        summary:
          description: The turn in words.
          type: string
        actions:
          description: Its steps in order, free and after-market ones included.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsStep'
        moves:
          description: 'If a `record` was sent, the moves to add to it: up to `done`, or to where cards
            are dealt or another seat must act.'
          type: array
          items:
            type: string
        passes:
          description: Whether it uses no action.
          type: boolean
        spent:
          description: The fame that it costs.
          type: integer
        deck:
          description: The deck that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        market:
          description: The market that it leaves, before any refill.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        resume:
          description: Only for a turn that stops for a horse's redraw or a crow's refill.
          $ref: '#/components/schemas/FliptoonsResume'
        win:
          description: The chance to win the game. It is a forecast if it has no `fraction`.
          $ref: '#/components/schemas/Probability'
        cost:
          description: The best turn's chance to win, less this one's, on the same shuffles.
          $ref: '#/components/schemas/Probability'
        win_next_flip:
          description: The chance that the very next flip makes 30.
          $ref: '#/components/schemas/Probability'
        mean:
          description: The next flip's mean fame.
          $ref: '#/components/schemas/Probability'
        toons_left:
          description: The toon cards left at the next flip. Below 0, the game is lost first.
          type: integer
      required:
      - summary
      - actions
      - passes
      - spent
      - deck
      - dismissed
      - market
      - win
      - cost
      - win_next_flip
      - mean
      - toons_left
      additionalProperties: false
    FliptoonsSoloPosition:
      description: A solo game as it was read.
      type: object
      properties:
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        actions_left:
          description: Actions not yet used. To resume a turn, send the position after its first action.
          type: integer
          minimum: 0
          maximum: 4
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least.'
          type: array
          items:
            type: string
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page.'
          type: integer
          minimum: 3
          maximum: 4
        difficulty:
          description: It sets how many toon cards the set-up discards, for when `context` does not list
            them. With no discards listed, the default is `normal`.
          type: string
          enum:
          - easy
          - normal
          - hard
        toons_left:
          description: The cards in the toon deck now, for when `context` does not list every discard.
          type: integer
          minimum: 0
          maximum: 33
      required:
      - context
      - deck
      - fame
      - market
      - actions_left
      - free_dismiss
      - pending
      - smallest_deck
      additionalProperties: false
    FliptoonsSolo:
      description: The advisor's turn, and the chance to win.
      type: object
      properties:
        best:
          description: The turn to play.
          $ref: '#/components/schemas/FliptoonsSoloTurn'
        win:
          description: The chance to win the game with it.
          $ref: '#/components/schemas/Probability'
        turns:
          description: The best few turns and those asked for, best first. On the last turn, all that
            do not lose at once.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSoloTurn'
        rated:
          description: The turns that `rate` names, in that order. They are in `turns` too.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSoloTurn'
        last_turn:
          description: Whether the toon deck allows only one more flip at most.
          type: boolean
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read. It can be sent back as a request.
          $ref: '#/components/schemas/FliptoonsSoloPosition'
      required:
      - best
      - win
      - turns
      - rated
      - last_turn
      - method
      - position
      additionalProperties: false
    FliptoonsSoloRequest:
      description: A solo game, at its Market.
      type: object
      properties:
        record:
          description: A game record that awaits a step of a turn, in place of the table's fields.
          $ref: '#/components/schemas/FliptoonsToonRecord'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          oneOf:
          - type: array
            items:
              type:
              - string
              - 'null'
            maxItems: 7
          - type: string
            maxLength: 500
        actions_left:
          description: 'Actions not yet used. To resume a turn, send the position after its first action.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 2
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page. Default: `3`.'
          type: integer
          minimum: 3
          maximum: 4
          x-default: 3
        difficulty:
          description: It sets how many toon cards the set-up discards, for when `context` does not list
            them. With no discards listed, the default is `normal`.
          type: string
          enum:
          - easy
          - normal
          - hard
        toons_left:
          description: The cards in the toon deck now, for when `context` does not list every discard.
          type: integer
          minimum: 0
          maximum: 33
        rate:
          description: 'Turns to rate beside the best few, each in the words of a `summary`. Costs may
            be left out: `hire eagle, dismiss caterpillar`, or `pass`. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type: string
              maxLength: 400
            maxItems: 20
          - type: string
            maxLength: 400
          x-default: []
        all_turns:
          description: 'Rate every legal turn, as `/turns` lists them. Default: `false`.'
          type: boolean
          x-default: false
        context:
          description: '`dismissed` is your pile. Give what the toon deck holds as `toon_deck`, or the
            face-up discards as `seen`. `solo` is taken as true. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    FliptoonsRaceTurn:
      description: One way to play the turn.
      type: object
      properties:
        summary:
          description: The turn in words.
          type: string
        actions:
          description: Its steps in order, free and after-market ones included.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsStep'
        moves:
          description: 'If a `record` was sent, the moves to add to it: up to `done`, or to where cards
            are dealt or another seat must act.'
          type: array
          items:
            type: string
        passes:
          description: Whether it uses no action.
          type: boolean
        spent:
          description: The fame that it costs.
          type: integer
        deck:
          description: The deck that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        market:
          description: The market that it leaves, before any refill.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        resume:
          description: Only for a turn that stops for a horse's redraw or a crow's refill.
          $ref: '#/components/schemas/FliptoonsResume'
        win:
          description: Your chance to win the game after it.
          $ref: '#/components/schemas/Probability'
        cost:
          description: The best turn's chance to win, less this one's, on the same shuffles.
          $ref: '#/components/schemas/Probability'
        mean:
          description: The next flip's mean fame, from a sample. Not if exact.
          $ref: '#/components/schemas/Probability'
        reach:
          description: The chance of 30 in that flip, likewise.
          $ref: '#/components/schemas/Probability'
      required:
      - summary
      - actions
      - passes
      - spent
      - deck
      - dismissed
      - market
      - win
      - cost
      additionalProperties: false
    FliptoonsContestant:
      description: A player as they were read.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The player's dismissed pile.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        fame:
          description: What it scored in this round.
          type: integer
          minimum: -500
          maximum: 500
      required:
      - deck
      additionalProperties: false
    FliptoonsRacePosition:
      description: A table as it was read. It can be sent back as a request.
      type: object
      properties:
        deck:
          description: 'Your deck again, if you wish: it is in `players`.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        actions_left:
          description: Actions not yet used. To resume a turn, send the position after its first action.
          type: integer
          minimum: 0
          maximum: 4
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least.'
          type: array
          items:
            type: string
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page.'
          type: integer
          minimum: 3
          maximum: 4
        me:
          description: Your seat, from 0.
          type: integer
          minimum: 0
          maximum: 7
        first_player:
          description: Who buys first in this round. By default you are last.
          type: integer
          minimum: 0
          maximum: 7
        last_round:
          description: The Final Flip follows this round. A fame of 30 or `critics_choice` says so too.
          type: boolean
        critics_choice:
          description: The seat with the award. By default the one with the most fame, if that is 30 or
            more.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 7
          - type: 'null'
        toons_left:
          description: The cards in the toon deck now, for when `context` does not list every discard.
          type: integer
          minimum: 0
          maximum: 206
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsContestant'
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
      required:
      - fame
      - market
      - actions_left
      - free_dismiss
      - pending
      - smallest_deck
      - me
      - last_round
      - players
      - context
      additionalProperties: false
    FliptoonsRace:
      description: Who wins, and how to play for it.
      type: object
      properties:
        players:
          description: In seat order, after your best turn.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSeat'
        turns:
          description: 'The best first: all of them if exact, or else the best few and those asked for.'
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsRaceTurn'
        rated:
          description: The turns that `rate` names, in that order. They are in `turns` too.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsRaceTurn'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read.
          $ref: '#/components/schemas/FliptoonsRacePosition'
      required:
      - players
      - turns
      - rated
      - method
      - position
      additionalProperties: false
    FliptoonsContestantRequest:
      description: One player.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        dismissed:
          description: The player's dismissed pile.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        fame:
          description: What it scored in this round.
          type: integer
          minimum: -500
          maximum: 500
      required:
      - deck
      additionalProperties: false
    FliptoonsRaceRequest:
      description: Your Market turn, with every player's cards.
      type: object
      properties:
        record:
          description: A game record that awaits a step of a turn, in place of the table's fields.
          $ref: '#/components/schemas/FliptoonsToonRecord'
        deck:
          description: 'Your deck again, if you wish: it is in `players`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          oneOf:
          - type: array
            items:
              type:
              - string
              - 'null'
            maxItems: 7
          - type: string
            maxLength: 500
        actions_left:
          description: 'Actions not yet used. To resume a turn, send the position after its first action.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 2
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page. Default: `3`.'
          type: integer
          minimum: 3
          maximum: 4
          x-default: 3
        me:
          description: 'Your seat, from 0. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 7
          x-default: 0
        first_player:
          description: Who buys first in this round. By default you are last.
          type: integer
          minimum: 0
          maximum: 7
        last_round:
          description: 'The Final Flip follows this round. A fame of 30 or `critics_choice` says so too.
            Default: `false`.'
          type: boolean
          x-default: false
        critics_choice:
          description: The seat with the award. By default the one with the most fame, if that is 30 or
            more.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 7
          - type: 'null'
        toons_left:
          description: The cards in the toon deck now, for when `context` does not list every discard.
          type: integer
          minimum: 0
          maximum: 206
        rate:
          description: 'Turns to rate beside the best few, each in the words of a `summary`. Costs may
            be left out: `hire eagle, dismiss caterpillar`, or `pass`. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type: string
              maxLength: 400
            maxItems: 20
          - type: string
            maxLength: 400
          x-default: []
        all_turns:
          description: 'Rate every legal turn, as `/turns` lists them. Default: `false`.'
          type: boolean
          x-default: false
        players:
          description: '2 to 8, clockwise.'
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsContestantRequest'
          maxItems: 8
        context:
          description: 'What is known of the toon deck: what it holds as `toon_deck`, or the discards
            as `seen`; and `seasons`. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
        exact:
          description: 'Refuse with `over_budget` where the answer would be an estimate. Default: `false`.'
          type: boolean
          x-default: false
      additionalProperties: false
    FliptoonsOption:
      description: A legal move, in parts.
      type: object
      properties:
        move:
          description: As a record spells it.
          type: string
        action:
          description: Its first word.
          type: string
        card:
          description: The card that it hires, dismisses or moves, or whose redraw it is.
          type: string
        cost:
          description: The fame that it takes.
          type: integer
        position:
          description: The card's position in the market, from 0.
          type: integer
        row:
          description: The card's row in the grid.
          type: integer
        column:
          description: The card's column in the grid.
          type: integer
        seat:
          description: The seat that it names.
          type: integer
        cards:
          description: The cards to redraw.
          type: array
          items:
            type: string
      required:
      - move
      - action
      - cost
      additionalProperties: false
    FliptoonsNextStep:
      description: The move that is awaited.
      type: object
      properties:
        seat:
          description: Whose it is. The round's first player deals to the market.
          type: integer
        awaits:
          description: A `choice` is an action, and a `target` is for an effect.
          type: string
          enum:
          - card
          - choice
          - target
        step:
          description: What the move is for.
          type: string
          enum:
          - market
          - set_up
          - flip
          - dismiss_top
          - dismiss_bottom
          - gain
          - turn
          - fame
          - others
          - effect
          - award
          - least
        card:
          description: For an effect, the card that has it.
          anyOf:
          - type: string
          - type: 'null'
        legal:
          description: The moves as a record spells them, without `skip` or a flip's fame.
          type: array
          items:
            type: string
        options:
          description: The same in parts. Empty where a card is awaited.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsOption'
      required:
      - seat
      - awaits
      - step
      - card
      - legal
      - options
      additionalProperties: false
    FliptoonsSeated:
      description: One player.
      type: object
      properties:
        id:
          description: The player's name.
          type:
          - string
          - integer
          maxLength: 100
        deck:
          description: The deck, with its grid, after any trade.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        flip:
          description: This flip's cards, as they came up.
          type: array
          items:
            type: string
        gained:
          description: The toon cards that this flip brought in.
          type: array
          items:
            type: string
        dismissed_in_flip:
          description: The cards that it dismissed.
          type: array
          items:
            type: string
        grid:
          description: The grid so far, or in the Market what is left of it. Null if it is not recorded.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/FliptoonsSpace'
          - type: 'null'
        new_cards:
          description: In the Market with no `grid`, the cards that came after the flip.
          type: array
          items:
            type: string
        fame:
          description: This flip's score so far, without `award`. Null if not known.
          anyOf:
          - type: integer
          - type: 'null'
        extras:
          description: The part of it that belongs to no card.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsExtra'
        award:
          description: What Critic's Choice adds in this flip.
          type: integer
        to_spend:
          description: In the Market, the fame left. Null if it is not known.
          anyOf:
          - type: integer
          - type: 'null'
        actions_left:
          description: In the Market, the actions left.
          type: integer
        pending:
          description: The cards whose effects are due.
          type: array
          items:
            type: string
        done:
          description: Whether its flip is over; in the Market, whether its turn is.
          type: boolean
        sits_out:
          description: Whether it is out of a tie-break.
          type: boolean
      required:
      - deck
      - dismissed
      - flip
      - gained
      - dismissed_in_flip
      - grid
      - new_cards
      - fame
      - extras
      - award
      - to_spend
      - actions_left
      - pending
      - done
      - sits_out
      additionalProperties: false
    FliptoonsGameTable:
      description: The table as it stands. It can be a record's `start`.
      type: object
      properties:
        round:
          description: From 1. The Final Flip counts as one.
          type: integer
        phase:
          description: '`cleanup` is a round''s last refill. `scored` follows the Final Flip.'
          type: string
          enum:
          - set_up
          - flip
          - market
          - cleanup
          - scored
        first_player:
          description: Who buys first in this round.
          type: integer
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSeated'
        market:
          description: In price order, with null for a gap.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        prices:
          description: What each position costs.
          type: array
          items:
            type: integer
        to_deal:
          description: The positions that await cards, from 0.
          type: array
          items:
            type: integer
        to_discard:
          description: How many of a solo set-up's discards are still to come.
          type: integer
        seen:
          description: The toon cards that are known to have left the game.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        toon_deck:
          description: The toon cards that are placed nowhere.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        toons_left:
          description: How many of them the toon deck holds.
          type: integer
        in_view:
          description: What the grids that are not recorded show.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        last_round:
          description: Whether the Final Flip follows this round, or is under way.
          type: boolean
        final_flip:
          description: Whether this is the Final Flip, or a tie-break.
          type: boolean
        critics_choice:
          description: The seat with the award.
          anyOf:
          - type: integer
          - type: 'null'
        to_ask:
          description: What the record has still to say.
          type: array
          items:
            type: string
            enum:
            - award
            - least
      required:
      - round
      - phase
      - first_player
      - players
      - market
      - prices
      - to_deal
      - to_discard
      - seen
      - toon_deck
      - toons_left
      - in_view
      - last_round
      - final_flip
      - critics_choice
      - to_ask
      additionalProperties: false
    FliptoonsToonReplay:
      description: A game so far.
      type: object
      properties:
        rounds:
          description: Each seat's fame in each round, or null where it is not known. The Final Flip is
            a round, with Critic's Choice in it, and so is each tie-break.
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
        winner:
          description: Null until the game is over, and if a solo game is lost.
          anyOf:
          - type: integer
          - type: 'null'
        next:
          description: What is awaited. Null once the game is over.
          anyOf:
          - $ref: '#/components/schemas/FliptoonsNextStep'
          - type: 'null'
        table:
          description: The table as it stands.
          $ref: '#/components/schemas/FliptoonsGameTable'
        record:
          description: The record in its clean form.
          $ref: '#/components/schemas/FliptoonsToonRecord'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - rounds
      - winner
      - next
      - table
      - record
      - method
      additionalProperties: false
    FliptoonsToonReplayRequest:
      description: A record.
      type: object
      properties:
        record:
          description: The game so far.
          $ref: '#/components/schemas/FliptoonsToonRecord'
      required:
      - record
      additionalProperties: false
    FliptoonsToonStep:
      description: One move of the record. A turn is judged as a whole, at its first move.
      type: object
      properties:
        number:
          description: Counted from 1.
          type: integer
        round:
          description: Counted from 1.
          type: integer
        seat:
          description: Who made it. Null for a shuffle or a correction.
          anyOf:
          - type: integer
          - type: 'null'
        move:
          description: As the record has it.
          type:
          - string
          - object
        wins:
          description: Each seat's chance to win after it.
          type: array
          items:
            $ref: '#/components/schemas/Probability'
        best:
          description: The best turn there, in words.
          anyOf:
          - type: string
          - type: 'null'
        cost:
          description: The best turn's value less this one's. 0 for a turn's later moves.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        luck:
          description: All other change in the seat's own chance.
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
        turn:
          description: The turn that begins with this move, in words.
          anyOf:
          - type: string
          - type: 'null'
        best_moves:
          description: The same, as a record spells it.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - number
      - round
      - seat
      - move
      - wins
      - best
      - cost
      - luck
      - turn
      - best_moves
      additionalProperties: false
    FliptoonsToonGameReview:
      description: Who was lucky, and who played well.
      type: object
      properties:
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Account'
        mistakes:
          description: The costliest turns, the worst first.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsToonStep'
        moves:
          description: Every move.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsToonStep'
        winner:
          description: The seat that has won. Null until then, and if the win is shared.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: The `winner`, or the seats that share the win. Empty until then.
          type: array
          items:
            type: integer
        warnings:
          description: Input that is legal, but seldom meant.
          type: array
          items:
            type: string
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - players
      - mistakes
      - moves
      - winner
      - winners
      - method
      additionalProperties: false
    FliptoonsProgress:
      description: The grid so far, and what comes next.
      type: object
      properties:
        fame:
          description: The total, with `extras`.
          type: integer
        grid:
          description: The spaces that hold cards, in reading order.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsSpace'
        extras:
          description: Critic's Choice, and each peacock gained in the flip.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsExtra'
        dismissed_in_flip:
          description: The cards that snakes or mongooses dismissed, in turn.
          type: array
          items:
            type: string
        gained:
          description: The toon cards known to have joined the deck.
          type: array
          items:
            type: string
        cards_left:
          description: The cards left in the deck.
          type: integer
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        awaits:
          description: The deck's `top` card, its `bottom` one, or a `toon` card. Null once the flip is
            over.
          anyOf:
          - type: string
            enum:
            - top
            - bottom
            - toon
          - type: 'null'
        legal:
          description: The cards that it can be.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        deck:
          description: The deck, after this flip's trades.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile, likewise.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pending:
          description: 'The cards whose effects are due before the Market: a turn''s `pending`.'
          type: array
          items:
            type: string
        if_least:
          description: Those that join them if you alone scored least.
          type: array
          items:
            type: string
      required:
      - fame
      - grid
      - extras
      - dismissed_in_flip
      - gained
      - cards_left
      - method
      - awaits
      - legal
      - deck
      - dismissed
      - pending
      - if_least
      additionalProperties: false
    FliptoonsFlipSoFarRequest:
      description: A flip, as far as it has gone.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        cards:
          description: 'Each card as it came up, those that a snake or mongoose dismissed or drew too.
            A returned card is not named again. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        context:
          description: 'What lies around the deck. Default: `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
      required:
      - deck
      additionalProperties: false
    FliptoonsPlay:
      description: The base of a turn in an answer.
      type: object
      properties:
        summary:
          description: The turn in words.
          type: string
        actions:
          description: Its steps in order, free and after-market ones included.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsStep'
        moves:
          description: 'If a `record` was sent, the moves to add to it: up to `done`, or to where cards
            are dealt or another seat must act.'
          type: array
          items:
            type: string
        passes:
          description: Whether it uses no action.
          type: boolean
        spent:
          description: The fame that it costs.
          type: integer
        deck:
          description: The deck that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        dismissed:
          description: The dismissed pile that it leaves.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        market:
          description: The market that it leaves, before any refill.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        resume:
          description: Only for a turn that stops for a horse's redraw or a crow's refill.
          $ref: '#/components/schemas/FliptoonsResume'
      required:
      - summary
      - actions
      - passes
      - spent
      - deck
      - dismissed
      - market
      additionalProperties: false
    FliptoonsLegalPosition:
      description: A Market turn as it was read.
      type: object
      properties:
        context:
          description: The context as it was read.
          $ref: '#/components/schemas/FliptoonsContext'
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          type: array
          items:
            type: object
            additionalProperties: false
            properties:
              row:
                type: integer
                minimum: -8
                maximum: 1
                description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
              column:
                type: integer
                minimum: 0
                maximum: 2
                description: From the left.
              cards:
                type: array
                items:
                  oneOf:
                  - type: string
                  - type: object
                    additionalProperties: false
                    properties:
                      id:
                        type:
                        - string
                        - 'null'
                        description: Null for an unknown face-down card.
                      face_up:
                        type: boolean
                        description: 'Which way it lies. Default: `true`.'
                        x-default: true
                      gained:
                        type: boolean
                        description: It came from the toon deck this flip.
                      fame:
                        description: Ignored, so that an answer's grid can be sent back.
                      reason:
                        description: Ignored likewise.
                maxItems: 40
                description: The stack, from the bottom. A bare name is a face-up card.
            required:
            - row
            - column
            - cards
          maxItems: 30
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          type: array
          items:
            type:
            - string
            - 'null'
          maxItems: 7
        actions_left:
          description: Actions not yet used. To resume a turn, send the position after its first action.
          type: integer
          minimum: 0
          maximum: 4
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.'
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least.'
          type: array
          items:
            type: string
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page.'
          type: integer
          minimum: 3
          maximum: 4
        other_dismissed:
          description: For a raccoon, the cards in the others' dismissed piles.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
      required:
      - context
      - deck
      - fame
      - market
      - actions_left
      - free_dismiss
      - pending
      - smallest_deck
      - other_dismissed
      additionalProperties: false
    FliptoonsLegalTurns:
      description: Every legal turn.
      type: object
      properties:
        turns:
          description: Each result once, the simplest first; then those with `resume`.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsPlay'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
        position:
          description: The position as it was read. It can be sent back as a request.
          $ref: '#/components/schemas/FliptoonsLegalPosition'
      required:
      - turns
      - method
      - position
      additionalProperties: false
    FliptoonsLegalTurnsRequest:
      description: A Market turn, at its start or part way through.
      type: object
      properties:
        deck:
          description: Every card that the player shuffles, 40 at most. `starter` stands for the six starter
            cards. It includes the cards of the grid.
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        grid:
          description: This round's grid, less any card already dismissed. As spaces, or as text such
            as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends a row, `+` stacks from the
            bottom and brackets mark a face-down card. `-` is an empty space.
          oneOf:
          - type: array
            items:
              type: object
              additionalProperties: false
              properties:
                row:
                  type: integer
                  minimum: -8
                  maximum: 1
                  description: '0 is the upper row, 1 the lower, and extra rows are below 0.'
                column:
                  type: integer
                  minimum: 0
                  maximum: 2
                  description: From the left.
                cards:
                  type: array
                  items:
                    oneOf:
                    - type: string
                    - type: object
                      additionalProperties: false
                      properties:
                        id:
                          type:
                          - string
                          - 'null'
                          description: Null for an unknown face-down card.
                        face_up:
                          type: boolean
                          description: 'Which way it lies. Default: `true`.'
                          x-default: true
                        gained:
                          type: boolean
                          description: It came from the toon deck this flip.
                        fame:
                          description: Ignored, so that an answer's grid can be sent back.
                        reason:
                          description: Ignored likewise.
                  maxItems: 40
                  description: The stack, from the bottom. A bare name is a face-up card.
              required:
              - row
              - column
              - cards
            maxItems: 30
          - type: string
            maxLength: 2000
        face_up:
          description: 'In place of `grid`: just its face-up cards. Effects that depend on a place are
            then left out.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        fame:
          description: The fame left to spend.
          type: integer
          minimum: -500
          maximum: 500
        market:
          description: The market in price order, with null (in text, `-`) for a gap. A short list fills
            the cheapest positions.
          oneOf:
          - type: array
            items:
              type:
              - string
              - 'null'
            maxItems: 7
          - type: string
            maxLength: 500
        actions_left:
          description: 'Actions not yet used. To resume a turn, send the position after its first action.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 4
          x-default: 2
        free_dismiss:
          description: 'A skunk''s or alligator''s choices: one of these face-up cards must go, for free.
            Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        pending:
          description: 'Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly
            that a snake brought in, say, or your skunk or firefly when you scored least. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: string
            maxLength: 20000
          x-default: []
        smallest_deck:
          description: 'The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as
            on Board Game Arena''s rules page. Default: `3`.'
          type: integer
          minimum: 3
          maximum: 4
          x-default: 3
        other_dismissed:
          description: 'For a raccoon, the cards in the others'' dismissed piles. Default: `[]`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
          x-default: []
        context:
          description: '`dismissed` is your pile. With `player_count`, a pig goes to a seat. Default:
            `{}`.'
          $ref: '#/components/schemas/FliptoonsContextRequest'
          x-default: {}
      required:
      - deck
      - fame
      - market
      additionalProperties: false
    FliptoonsCard:
      description: One kind of card.
      type: object
      properties:
        id:
          description: What answers call it.
          type: string
        name:
          description: What players call it.
          type: string
        season:
          description: '1 or 2.'
          type: integer
        rank:
          description: Its place in the market's order. Starter cards have 0.
          type: integer
        copies:
          description: How many the toon deck has, or for a starter card, each player.
          type: integer
        fame:
          description: Its fame before its effect.
          type: integer
        dismiss_cost:
          description: The fame that dismissing it costs. Null if it cannot be.
          anyOf:
          - type: integer
          - type: 'null'
        traits:
          description: What else it is.
          type: array
          items:
            type: string
            enum:
            - starter
            - big_button
            - fish
            - unflippable
            - unreturnable
            - undismissable
        effect:
          description: What it does.
          type: string
        aliases:
          description: Other names that requests may use. Any case, and plurals, work too.
          type: array
          items:
            type: string
      required:
      - id
      - name
      - season
      - rank
      - copies
      - fame
      - dismiss_cost
      - traits
      - effect
      - aliases
      additionalProperties: false
    FliptoonsCards:
      description: The cards of both seasons.
      type: object
      properties:
        cards:
          description: By season and rank.
          type: array
          items:
            $ref: '#/components/schemas/FliptoonsCard'
        method:
          description: How this answer was obtained.
          $ref: '#/components/schemas/Method'
      required:
      - cards
      - method
      additionalProperties: false
    BatchResponse:
      description: What one question would have got alone.
      type: object
      properties:
        status:
          description: Its HTTP status.
          type: integer
        body:
          description: Its answer or its problem. A string if `format` was `csv` or `svg`.
          anyOf:
          - type: object
          - type: string
          - $ref: '#/components/schemas/Flip7Odds'
          - $ref: '#/components/schemas/Flip7Thresholds'
          - $ref: '#/components/schemas/Flip7Verification'
          - $ref: '#/components/schemas/Flip7Comparison'
          - $ref: '#/components/schemas/Flip7SampleCheck'
          - $ref: '#/components/schemas/Flip7Review'
          - $ref: '#/components/schemas/Flip7Formulas'
          - $ref: '#/components/schemas/Flip7Game'
          - $ref: '#/components/schemas/Flip7Replay'
          - $ref: '#/components/schemas/GameReview'
          - $ref: '#/components/schemas/Flip7Challenge'
          - $ref: '#/components/schemas/Flip7Cards'
          - $ref: '#/components/schemas/Spelling'
          - $ref: '#/components/schemas/ZipdeckHiLo'
          - $ref: '#/components/schemas/ZipdeckSnap'
          - $ref: '#/components/schemas/ZipdeckRainbow'
          - $ref: '#/components/schemas/ZipdeckRummy'
          - $ref: '#/components/schemas/ZipdeckCatch'
          - $ref: '#/components/schemas/ZipdeckCards'
          - $ref: '#/components/schemas/VengeanceOdds'
          - $ref: '#/components/schemas/VengeanceTargets'
          - $ref: '#/components/schemas/VengeanceGame'
          - $ref: '#/components/schemas/VengeanceReplay'
          - $ref: '#/components/schemas/VengeanceThresholds'
          - $ref: '#/components/schemas/VengeanceVerification'
          - $ref: '#/components/schemas/FliptoonsOdds'
          - $ref: '#/components/schemas/FliptoonsScore'
          - $ref: '#/components/schemas/FliptoonsThresholds'
          - $ref: '#/components/schemas/FliptoonsMarket'
          - $ref: '#/components/schemas/FliptoonsFinalFlip'
          - $ref: '#/components/schemas/FliptoonsSolo'
          - $ref: '#/components/schemas/FliptoonsRace'
          - $ref: '#/components/schemas/FliptoonsToonReplay'
          - $ref: '#/components/schemas/FliptoonsToonGameReview'
          - $ref: '#/components/schemas/FliptoonsProgress'
          - $ref: '#/components/schemas/FliptoonsLegalTurns'
          - $ref: '#/components/schemas/FliptoonsCards'
          - $ref: '#/components/schemas/Problem'
        method:
          description: How a table or a chart was obtained.
          $ref: '#/components/schemas/Method'
        warnings:
          description: The warnings of a table or a chart, if it has any.
          type: array
          items:
            type: string
      required:
      - status
      - body
      additionalProperties: false
    BatchAnswer:
      description: The answers to a batch.
      type: object
      properties:
        responses:
          description: One for each request, in the same order.
          type: array
          items:
            $ref: '#/components/schemas/BatchResponse'
      required:
      - responses
      additionalProperties: false
    BatchItem:
      description: One question.
      type: object
      properties:
        path:
          description: Any other route under `/v1/`. It may have a query.
          type: string
          maxLength: 16384
        body:
          description: 'The request, as it would be posted there. Default: `{}`.'
          type: object
          x-default: {}
      required:
      - path
      additionalProperties: false
    Batch:
      description: Questions for any routes.
      type: object
      properties:
        requests:
          description: The questions.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/BatchItem'
            - $ref: '#/components/schemas/Flip7OddsBatchItem'
            - $ref: '#/components/schemas/Flip7ThresholdsBatchItem'
            - $ref: '#/components/schemas/Flip7VerifyBatchItem'
            - $ref: '#/components/schemas/Flip7CompareBatchItem'
            - $ref: '#/components/schemas/Flip7CheckSampleBatchItem'
            - $ref: '#/components/schemas/Flip7ReviewBatchItem'
            - $ref: '#/components/schemas/Flip7FormulasBatchItem'
            - $ref: '#/components/schemas/Flip7GameBatchItem'
            - $ref: '#/components/schemas/Flip7ReplayBatchItem'
            - $ref: '#/components/schemas/Flip7GameReviewBatchItem'
            - $ref: '#/components/schemas/Flip7ChallengeBatchItem'
            - $ref: '#/components/schemas/Flip7CardsBatchItem'
            - $ref: '#/components/schemas/Flip7SpellingBatchItem'
            - $ref: '#/components/schemas/ZipDeckHiLoBatchItem'
            - $ref: '#/components/schemas/ZipDeckSnapBatchItem'
            - $ref: '#/components/schemas/ZipDeckRainbowBatchItem'
            - $ref: '#/components/schemas/ZipDeckRummyBatchItem'
            - $ref: '#/components/schemas/ZipDeckCatchBatchItem'
            - $ref: '#/components/schemas/ZipDeckCardsBatchItem'
            - $ref: '#/components/schemas/VengeanceOddsBatchItem'
            - $ref: '#/components/schemas/VengeanceCardsBatchItem'
            - $ref: '#/components/schemas/VengeanceSpellingBatchItem'
            - $ref: '#/components/schemas/VengeanceTargetsBatchItem'
            - $ref: '#/components/schemas/VengeanceGameBatchItem'
            - $ref: '#/components/schemas/VengeanceReplayBatchItem'
            - $ref: '#/components/schemas/VengeanceGameReviewBatchItem'
            - $ref: '#/components/schemas/VengeanceThresholdsBatchItem'
            - $ref: '#/components/schemas/VengeanceVerifyBatchItem'
            - $ref: '#/components/schemas/FliptoonsOddsBatchItem'
            - $ref: '#/components/schemas/FliptoonsScoreBatchItem'
            - $ref: '#/components/schemas/FliptoonsThresholdsBatchItem'
            - $ref: '#/components/schemas/FliptoonsMarketBatchItem'
            - $ref: '#/components/schemas/FliptoonsFinalFlipBatchItem'
            - $ref: '#/components/schemas/FliptoonsSoloBatchItem'
            - $ref: '#/components/schemas/FliptoonsGameBatchItem'
            - $ref: '#/components/schemas/FliptoonsReplayBatchItem'
            - $ref: '#/components/schemas/FliptoonsGameReviewBatchItem'
            - $ref: '#/components/schemas/FliptoonsFlipBatchItem'
            - $ref: '#/components/schemas/FliptoonsTurnsBatchItem'
            - $ref: '#/components/schemas/FliptoonsCardsBatchItem'
            - $ref: '#/components/schemas/FliptoonsSpellingBatchItem'
          maxItems: 250
      required:
      - requests
      additionalProperties: false
    Health:
      description: The state of the worker that answered.
      type: object
      properties:
        status:
          description: Anything else is a 503.
          type: string
          enum:
          - ok
        version:
          description: The version of Flip Odds.
          type: string
        warming:
          description: Kernels that are still being prepared. A question that needs one waits for it.
          type: array
          items:
            type: string
      required:
      - status
      - version
      - warming
      additionalProperties: false
    Fault:
      description: One thing that is wrong.
      type: object
      properties:
        field:
          description: The path of the field, as in `players.2.hand`. Empty for the whole request.
          type: string
        detail:
          description: What is wrong with it.
          type: string
      required:
      - field
      - detail
      additionalProperties: false
    Problem:
      description: Why a request was refused (RFC 9457).
      type: object
      properties:
        type:
          description: 'Always `about:blank`: `code` tells problems apart.'
          type: string
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        code:
          description: A stable label, such as `unknown_card`, `impossible_position` or `too_large`.
          type: string
        detail:
          description: All the faults in one line, for a person.
          type: string
        errors:
          description: The faults, one by one.
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - type
      - title
      - status
      - code
      - detail
      - errors
      additionalProperties: false
    ZipdeckDeckRequest:
      description: The deck's make-up.
      type: object
      properties:
        deck:
          description: 'The whole deck, at most 250 cards: `7-square`, `gold`, `activity`. It may name
            its own shapes. Give either this, or `shapes`, `gold` and `activity`.'
          oneOf:
          - type: array
            items:
              type:
              - string
              - integer
            maxItems: 1000
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: string
            maxLength: 20000
        shapes:
          description: How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.
          type: integer
          minimum: 1
          maximum: 12
        gold:
          description: How many Gold cards. Assumed to be 3, and in Catch 1.
          type: integer
          minimum: 0
          maximum: 50
        activity:
          description: How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.
          type: integer
          minimum: 0
          maximum: 50
      additionalProperties: false
    Flip7OddsBatchItem:
      description: A question for `/v1/flip7/odds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/odds
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7OddsRequest'
      required:
      - path
      additionalProperties: false
    Flip7ThresholdsBatchItem:
      description: A question for `/v1/flip7/thresholds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/thresholds
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7ThresholdsRequest'
      required:
      - path
      additionalProperties: false
    Flip7VerifyBatchItem:
      description: A question for `/v1/flip7/verify`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/verify
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7VerifyRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7CompareBatchItem:
      description: A question for `/v1/flip7/compare`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/compare
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7CompareRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7CheckSampleBatchItem:
      description: A question for `/v1/flip7/check-sample`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/check-sample
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7SampleRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7ReviewBatchItem:
      description: A question for `/v1/flip7/review`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/review
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7ReviewRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7FormulasBatchItem:
      description: A question for `/v1/flip7/formulas`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/formulas
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7FormulasRequest'
      required:
      - path
      additionalProperties: false
    Flip7GameBatchItem:
      description: A question for `/v1/flip7/game`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/game
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7GameRequest'
      required:
      - path
      additionalProperties: false
    Flip7ReplayBatchItem:
      description: A question for `/v1/flip7/replay`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/replay
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7ReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7GameReviewBatchItem:
      description: A question for `/v1/flip7/game-review`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/game-review
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7ReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    Flip7ChallengeBatchItem:
      description: A question for `/v1/flip7/challenge`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/challenge
        body:
          description: The request.
          $ref: '#/components/schemas/Flip7ChallengeRequest'
      required:
      - path
      additionalProperties: false
    Flip7CardsBatchItem:
      description: A question for `/v1/flip7/cards`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/cards
      required:
      - path
      additionalProperties: false
    Flip7SpellingBatchItem:
      description: A question for `/v1/flip7/spelling`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/flip7/spelling
        body:
          description: The request.
          $ref: '#/components/schemas/SpellingRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckHiLoBatchItem:
      description: A question for `/v1/zip-deck/hi-lo`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/hi-lo
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckHiLoRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckSnapBatchItem:
      description: A question for `/v1/zip-deck/snap`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/snap
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckSnapRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckRainbowBatchItem:
      description: A question for `/v1/zip-deck/rainbow`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/rainbow
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckRainbowRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckRummyBatchItem:
      description: A question for `/v1/zip-deck/rummy`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/rummy
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckRummyRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckCatchBatchItem:
      description: A question for `/v1/zip-deck/catch`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/catch
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckCatchRequest'
      required:
      - path
      - body
      additionalProperties: false
    ZipDeckCardsBatchItem:
      description: A question for `/v1/zip-deck/cards`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/zip-deck/cards
        body:
          description: The request.
          $ref: '#/components/schemas/ZipdeckDeckRequest'
      required:
      - path
      additionalProperties: false
    VengeanceOddsBatchItem:
      description: A question for `/v1/vengeance/odds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/odds
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceOddsRequest'
      required:
      - path
      additionalProperties: false
    VengeanceCardsBatchItem:
      description: A question for `/v1/vengeance/cards`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/cards
      required:
      - path
      additionalProperties: false
    VengeanceSpellingBatchItem:
      description: A question for `/v1/vengeance/spelling`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/spelling
        body:
          description: The request.
          $ref: '#/components/schemas/SpellingRequest'
      required:
      - path
      - body
      additionalProperties: false
    VengeanceTargetsBatchItem:
      description: A question for `/v1/vengeance/targets`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/targets
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceTargetsRequest'
      required:
      - path
      - body
      additionalProperties: false
    VengeanceGameBatchItem:
      description: A question for `/v1/vengeance/game`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/game
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceGameRequest'
      required:
      - path
      additionalProperties: false
    VengeanceReplayBatchItem:
      description: A question for `/v1/vengeance/replay`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/replay
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    VengeanceGameReviewBatchItem:
      description: A question for `/v1/vengeance/game-review`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/game-review
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    VengeanceThresholdsBatchItem:
      description: A question for `/v1/vengeance/thresholds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/thresholds
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceThresholdsRequest'
      required:
      - path
      additionalProperties: false
    VengeanceVerifyBatchItem:
      description: A question for `/v1/vengeance/verify`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/vengeance/verify
        body:
          description: The request.
          $ref: '#/components/schemas/VengeanceVerifyRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsOddsBatchItem:
      description: A question for `/v1/fliptoons/odds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/odds
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsOddsRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsScoreBatchItem:
      description: A question for `/v1/fliptoons/score`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/score
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsScoreRequest'
      required:
      - path
      additionalProperties: false
    FliptoonsThresholdsBatchItem:
      description: A question for `/v1/fliptoons/thresholds`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/thresholds
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsThresholdsRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsMarketBatchItem:
      description: A question for `/v1/fliptoons/market`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/market
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsMarketRequest'
      required:
      - path
      additionalProperties: false
    FliptoonsFinalFlipBatchItem:
      description: A question for `/v1/fliptoons/final-flip`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/final-flip
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsFinalFlipRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsSoloBatchItem:
      description: A question for `/v1/fliptoons/solo`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/solo
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsSoloRequest'
      required:
      - path
      additionalProperties: false
    FliptoonsGameBatchItem:
      description: A question for `/v1/fliptoons/game`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/game
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsRaceRequest'
      required:
      - path
      additionalProperties: false
    FliptoonsReplayBatchItem:
      description: A question for `/v1/fliptoons/replay`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/replay
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsToonReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsGameReviewBatchItem:
      description: A question for `/v1/fliptoons/game-review`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/game-review
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsToonReplayRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsFlipBatchItem:
      description: A question for `/v1/fliptoons/flip`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/flip
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsFlipSoFarRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsTurnsBatchItem:
      description: A question for `/v1/fliptoons/turns`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/turns
        body:
          description: The request.
          $ref: '#/components/schemas/FliptoonsLegalTurnsRequest'
      required:
      - path
      - body
      additionalProperties: false
    FliptoonsCardsBatchItem:
      description: A question for `/v1/fliptoons/cards`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/cards
      required:
      - path
      additionalProperties: false
    FliptoonsSpellingBatchItem:
      description: A question for `/v1/fliptoons/spelling`.
      type: object
      properties:
        path:
          description: The route.
          type: string
          const: /v1/fliptoons/spelling
        body:
          description: The request.
          $ref: '#/components/schemas/SpellingRequest'
      required:
      - path
      - body
      additionalProperties: false
  responses:
    Unreadable:
      description: 'The body or query cannot be read: bad JSON or UTF-8, NaN, a key twice.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TimedOut:
      description: The body stalled on its way.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The request is past a limit, which the problem states.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedMediaType:
      description: The body's Content-Type is not one that this route reads.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused:
      description: A value is unknown or impossible, or `exact` cannot be honoured.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    RateLimited:
      description: This client has asked too often.
      headers:
        Retry-After:
          description: The seconds to wait before asking again.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: Too many heavy questions are waiting, or the service is starting.
      headers:
        Retry-After:
          description: The seconds to wait before asking again.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
