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
  version: '1.0.0'
servers:
- url: /
paths:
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
              description: How long the answer may be kept.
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
                    - id: '+4'
                      name: '+4'
                      kind: modifier
                      copies: 1
                      effect: Adds 4, after any doubling.
                      aliases:
                      - plus4
                    - id: '+6'
                      name: '+6'
                      kind: modifier
                      copies: 1
                      effect: Adds 6, after any doubling.
                      aliases:
                      - plus6
                    - id: '+8'
                      name: '+8'
                      kind: modifier
                      copies: 1
                      effect: Adds 8, after any doubling.
                      aliases:
                      - plus8
                    - id: '+10'
                      name: '+10'
                      kind: modifier
                      copies: 1
                      effect: Adds 10, after any doubling.
                      aliases:
                      - plus10
                    - id: x2
                      name: ×2
                      kind: modifier
                      copies: 1
                      effect: Doubles the sum of the numbers.
                      aliases:
                      - '2x'
                      - '*2'
                      - times2
                      - double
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
          $ref: '#/components/responses/Overloaded'
  /v1/batch:
    post:
      operationId: postBatch
      tags:
      - Service
      summary: Many questions in one call
      description: Up to 250 questions for any routes, with at most 30 s of predicted work in all. A bad
        one fails alone.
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
                  - path: /v1/flip7/cards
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
                    - status: 422
                      body:
                        type: about:blank
                        title: Unprocessable Content
                        status: 422
                        code: unknown_field
                        detail: 'hand: unknown field; this route takes none'
                        errors:
                        - field: hand
                          detail: unknown field; this route takes none
        '400':
          $ref: '#/components/responses/Unreadable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Overloaded'
components:
  schemas:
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
    Method:
      description: How an answer was obtained.
      type: object
      properties:
        kind:
          description: '`exact`; `model`, which is exact arithmetic on a stated simplification; or `estimate`,
            which is sampled.'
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
          description: For an estimate, the seed of its random numbers.
          type: integer
        trials:
          description: For an estimate, the size of its sample.
          type: integer
      required:
      - kind
      - assumptions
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
    BatchResponse:
      description: What one question would have got alone.
      type: object
      properties:
        status:
          description: Its HTTP status.
          type: integer
        body:
          description: Its answer or its problem. A string if `format` was `csv` or `svg`.
          type:
          - object
          - string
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
          description: The request, as it would be posted there.
          type: object
          default: {}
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
            $ref: '#/components/schemas/BatchItem'
          maxItems: 250
      required:
      - requests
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
  responses:
    Unreadable:
      description: 'The body or query cannot be read: bad JSON or UTF-8, NaN, a key twice.'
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
    Overloaded:
      description: Too many heavy questions are waiting.
      headers:
        Retry-After:
          description: The seconds to wait before asking again.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
