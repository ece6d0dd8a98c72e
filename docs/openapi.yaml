openapi: 3.0.3
info:
  title: In Between API
  version: 1.2.0
  description: 'The card game In Between (Acey Deucey, Red Dog). Get a token from
    `auth/guest/`, press Authorize, create a table with `{"start": true}`, and play
    what its `legal` lists. Chips are never money.'
paths:
  /api/v1/auth/guest/:
    post:
      operationId: create_guest
      description: Play at once, with no sign-up.
      summary: Create guest
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
            examples:
              Example:
                value:
                  name: Kite
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/login-link/:
    post:
      operationId: create_login_link
      description: A link that signs another device in to this account. It lasts ten
        minutes, or until this token ends.
      summary: Create login link
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginLinkRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LoginLink'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/register/:
    post:
      operationId: register
      description: Create an account. With a guest's token, that guest becomes the
        account and keeps its matches and token.
      summary: Register
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegisterRequest'
            examples:
              Example:
                value:
                  username: marigold
                  password: three lamps and a kite
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/login/:
    post:
      operationId: login
      description: |-
        Sign in and get a new token for this device. The account has the same seats on every device.

        With `merge_guest`, send the guest's token. It fails with `already_seated` while both sit at one open table.
      summary: Login
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
            examples:
              Example:
                value:
                  username: marigold
                  password: three lamps and a kite
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `bad_credentials`, `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_seated`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/external/:
    post:
      operationId: sign_in_external
      description: |-
        Sign in an app's user by external id, with the app's key as the bearer. 201 means that the account is new.

        Each call returns the same token, until that token or the key stops being valid.
      summary: Sign in external
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExternalRequest'
            examples:
              Example:
                value:
                  external_id: chat:4821
                  name: Kite
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/redeem/:
    post:
      operationId: redeem
      description: Sign in with the code of a sign-in link, which works only once.
      summary: Redeem
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RedeemRequest'
            examples:
              Example:
                value:
                  code: the one that auth/login-link/ gave
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `bad_credentials`, `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/redeem/preview/:
    post:
      operationId: preview_redeem
      description: Whose account a sign-in link opens. The code is not used up, so
        that the person can be asked first.
      summary: Preview redeem
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RedeemRequest'
            examples:
              Example:
                value:
                  code: the one that auth/login-link/ gave
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkPreview'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `bad_credentials`, `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/logout/:
    post:
      operationId: logout
      description: Revoke this token, or all the account's tokens.
      summary: Logout
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LogoutRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/password/:
    post:
      operationId: change_password
      description: The account's other tokens stop working.
      summary: Change password
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
            examples:
              Example:
                value:
                  old_password: three lamps and a kite
                  new_password: three lamps and a kite
        required: true
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/recovery-code/:
    post:
      operationId: replace_recovery_code
      description: A new recovery code. The old one stops working.
      summary: Replace recovery code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryCodeRequest'
            examples:
              Example:
                value:
                  password: three lamps and a kite
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewRecoveryCode'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/auth/recover/:
    post:
      operationId: recover
      description: Reset a forgotten password. Every other token ends, and the answer
        has a new recovery code.
      summary: Recover
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoverRequest'
            examples:
              Example:
                value:
                  username: marigold
                  recovery_code: the one that auth/register/ gave
                  new_password: three lamps and a kite
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `bad_credentials`, `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_seated`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/deal/:
    post:
      operationId: play_deal
      description: Deal the posts; in Red Dog, with a `wager`.
      summary: Play deal
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/call-ace/:
    post:
      operationId: play_call_ace
      description: Call a post that is an ace high or low.
      summary: Play call ace
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallAceRequest'
            examples:
              Example:
                value:
                  ace: low
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/bet/:
    post:
      operationId: play_bet
      description: Bet that the third card falls between the posts.
      summary: Play bet
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BetRequest'
            examples:
              Example:
                value:
                  amount: 1
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/pass/:
    post:
      operationId: play_pass
      description: Decline to bet.
      summary: Play pass
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/raise/:
    post:
      operationId: play_raise
      description: In Red Dog, add to the wager and take the third card.
      summary: Play raise
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RaiseRequest'
            examples:
              Example:
                value:
                  amount: 1
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/stand/:
    post:
      operationId: play_stand
      description: In Red Dog, take the third card on the wager alone.
      summary: Play stand
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `not_your_turn`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `amount_out_of_range`, `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/stop/:
    post:
      operationId: vote_to_stop
      description: Vote to stop the match, at any time, for all the caller's seats
        or for one.
      summary: Vote to stop
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StopRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/hurry/:
    post:
      operationId: hurry
      description: At a table with no clock, give the player on turn 30 seconds. If
        time runs out, their seat is `away`.
      summary: Hurry
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `stale_turn`, `illegal_action`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/:
    get:
      operationId: get_table
      description: The table, with an `ETag`. Send that back as `If-None-Match` to
        get 304 while nothing has changed.
      summary: Get table
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: 'An earlier `ETag`: 304 while nothing has changed.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Send it back as `If-None-Match`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Send it back as `If-None-Match`.
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    patch:
      operationId: change_table
      description: The host changes a waiting table. A new `preset` resets the rules;
        otherwise `rules` are merged.
      summary: Change table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRequest'
            examples:
              Example:
                value:
                  rules:
                    rounds: 3
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `not_seated`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `table_full`, `too_many_tables`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    delete:
      operationId: cancel_table
      description: The host cancels a waiting table, which becomes `abandoned`.
      summary: Cancel table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/seeds/:
    post:
      operationId: add_seed
      description: Any member adds a seed to the shuffle while the table waits; up
        to three an account.
      summary: Add seed
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
            examples:
              Example:
                value:
                  client_seed: tika
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/start/:
    post:
      operationId: start_table
      description: |-
        Start the match. The host may do so, and so may any confirmed player while the host is unconfirmed.

        Without `fill_with_bots`, `rules.seats` shrinks to the seats taken.
      summary: Start table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveAnswer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `not_enough_players`, `illegal_action`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/hurry-host/:
    post:
      operationId: hurry_host
      description: Give a waiting table's host two minutes to show that they are there.
        If they do not, the others may start.
      summary: Hurry host
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `illegal_action`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/rematch/:
    post:
      operationId: rematch
      description: |-
        Create a waiting table with the same settings and seats and a new secret. Later callers get it with 200.

        It confirms the caller's seats. Called on an older table, it returns the newest of the series.
      summary: Rematch
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_finished`, `table_full`, `too_many_tables`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/viewer/:
    get:
      operationId: get_viewer
      description: The caller's place at the table, why they have lost any seat, and
        what they can do now.
      summary: Get viewer
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Viewer'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/seats/:
    post:
      operationId: take_seat
      description: The caller sits down, or the host adds a computer player or a person
        sharing the host's device.
      summary: Take seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
            examples:
              Example:
                value:
                  kind: bot
                  difficulty: hard
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `not_seated`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `table_full`, `already_seated`, `already_started`,
            `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/seats/{number}/:
    delete:
      operationId: leave_seat
      description: Leave a seat. Before the start, the host may also remove anyone,
        which bans them and replaces the code.
      summary: Leave seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: keep_code
        schema:
          type: boolean
          default: false
        description: Keep the invite code, which removing a person otherwise replaces.
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `not_host`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/seats/{number}/return/:
    post:
      operationId: return_to_seat
      description: Return from being `away`. It also confirms a seat that a rematch
        has kept.
      summary: Return to seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/invite-code/:
    post:
      operationId: replace_invite_code
      description: The host gives the series' newest table a new code. Earlier codes
        then admit no outsider or watcher.
      summary: Replace invite code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/watchers/:
    get:
      operationId: list_watchers
      description: 'For the host: everyone who is watching the series'' newest table
        by invite.'
      summary: List watchers
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatcherPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/removed/:
    get:
      operationId: list_removed
      description: 'For the host: everyone who is banned from the table and its rematches.'
      summary: List removed
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemovedPersonPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/removed/{user_id}/:
    delete:
      operationId: let_back
      description: The host lets someone who was removed join or watch again.
      summary: Let back
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_host`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/events/:
    get:
      operationId: list_events
      description: The same events as the stream, for clients that poll.
      summary: List events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2146483648
          minimum: 0
          default: 0
        description: Only events with a greater `seq`.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: seen
        schema:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
        description: Repeat it to match any of several.
      tags:
      - live
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/stream/:
    get:
      operationId: stream_events
      description: |-
        Server-Sent Events: each frame's `id` is the event's `seq`, and its `data` the event as JSON.

        204 means that the table is over and there is nothing more to come.
      summary: Stream events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2146483648
          minimum: 0
          default: 0
        description: Where to start if there is no `Last-Event-ID` header.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: seen
        schema:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
        description: Repeat it to match any of several.
      - in: query
        name: stay
        schema:
          type: boolean
          default: false
        description: Keep the stream open once the table is over, to hear of a late
          rematch.
      - in: query
        name: ticket
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Part of `stream_url`.
      tags:
      - live
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: ''
        '204':
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/stream-url/:
    get:
      operationId: get_stream_url
      description: A fresh signed address for the stream, for when `stream_url` has
        expired.
      summary: Get stream url
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - live
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamAddress'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/turns/:
    get:
      operationId: list_turns
      description: The finished turns, oldest first.
      summary: List turns
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/ledger/:
    get:
      operationId: list_ledger
      description: Every transfer, oldest first. Summed, they give every pile and
        the pot.
      summary: List ledger
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TransferPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/replay/:
    get:
      operationId: get_replay
      description: Piles, pot and cards seen as they stood after a turn.
      summary: Get replay
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: turn
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: The latest finished turn unless given.
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/review/:
    get:
      operationId: get_review
      description: Each seat's luck and skill, and a page of finished decisions compared
        with the exact odds.
      summary: Get review
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/result/:
    get:
      operationId: get_result
      description: The table's `result`, with each seat's outcome, any tie-break,
        and the chips left in the pot.
      summary: Get result
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scoreboard'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_finished`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/guide/:
    get:
      operationId: get_guide
      description: How to play by this table's own rules, in a player's words, with
        Red Dog's pay table.
      summary: Get guide
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guide'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/series/:
    get:
      operationId: get_series
      description: |-
        This table and the matches that led to it by rematch, with each person's totals.

        A caller who did not come by invite gets only the matches that they may read.
      summary: Get series
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/{id}/export/:
    get:
      operationId: export_match
      description: A finished match as one file that `manage.py verify` checks, or
        its turns as CSV.
      summary: Export match
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExportedMatch'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_finished`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tables/:
    get:
      operationId: list_tables
      description: Public tables or the caller's own, newest first. With `my_turn`,
        those where it is the caller's turn.
      summary: List tables
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: mine
        schema:
          type: boolean
          default: false
        description: The caller's own tables, private ones included.
      - in: query
        name: my_turn
        schema:
          type: boolean
          default: false
        description: Those that wait for the caller's decision, most urgent first.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: status
        schema:
          anyOf:
          - enum:
            - waiting
            - playing
            - paused
            - finished
            - abandoned
            type: string
            description: |-
              * `waiting` - waiting
              * `playing` - playing
              * `paused` - paused
              * `finished` - finished
              * `abandoned` - abandoned
            x-spec-enum-id: 0f0ac9d0fd125723
          - type: array
            items:
              enum:
              - waiting
              - playing
              - paused
              - finished
              - abandoned
              type: string
              description: |-
                * `waiting` - waiting
                * `playing` - playing
                * `paused` - paused
                * `finished` - finished
                * `abandoned` - abandoned
              x-spec-enum-id: 0f0ac9d0fd125723
        description: Repeat it to match any of several.
      tags:
      - tables
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: create_table
      description: 'Create a table with the caller as host. `{"start": true}` starts
        a game against the computer at once.'
      summary: Create table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRequest'
            examples:
              Example:
                value:
                  preset: dashain
                  rules:
                    ante: 10
                  start: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/presets/:
    get:
      operationId: list_presets
      description: 'Each preset with every option''s default, range and meaning: enough
        to build a settings form.'
      summary: List presets
      tags:
      - tables
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/quick-match/:
    post:
      operationId: quick_match
      description: |-
        A seat at a public table with standard rules, which starts when full or after 20 seconds.

        200 means that the caller was already waiting at this one.
      summary: Quick match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickMatchRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/invites/{code}/:
    get:
      operationId: get_invite
      description: A preview of the table for someone who is invited. After rematches,
        a code leads to the newest table.
      summary: Get invite
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - seats
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invite'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/invites/{code}/link/:
    get:
      operationId: get_invite_link
      description: The code as a link to the web table, at an address that phones
        can reach, with its QR code.
      summary: Get invite link
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - seats
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteLink'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/invites/{code}/join/:
    post:
      operationId: join_by_invite
      description: Sit down, confirm a seat that a rematch has kept, or in mid-match
        take over a computer's `seat`.
      summary: Join by invite
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `not_seated`, `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `table_full`, `already_seated`, `already_started`,
            `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/invites/{code}/watch/:
    post:
      operationId: watch_by_invite
      description: Become a watcher, who may read and stream the table and its rematches
        without a seat.
      summary: Watch by invite
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `table_full`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    delete:
      operationId: stop_watching
      description: The caller stops watching, which frees a watcher's place. Any code
        that the series has had will do.
      summary: Stop watching
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - seats
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/matches/:
    get:
      operationId: list_my_matches
      description: The matches that the caller has sat in, latest first. As CSV, all
        of them in one file.
      summary: List my matches
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: A club's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: query
        name: opponent
        schema:
          anyOf:
          - type: string
            maxLength: 40
          - type: array
            items:
              type: string
              maxLength: 40
        description: A person's account id, username or name, or a computer's level
          or name. Not an e-mail address. Repeat it to match any of several.
      - in: query
        name: or_search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Other text that will do, such as the English for `search`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: result
        schema:
          anyOf:
          - enum:
            - win
            - draw
            - loss
            - abandoned
            type: string
            description: |-
              * `win` - win
              * `draw` - draw
              * `loss` - loss
              * `abandoned` - abandoned
            x-spec-enum-id: 2e046bad3f1c5645
          - type: array
            items:
              enum:
              - win
              - draw
              - loss
              - abandoned
              type: string
              description: |-
                * `win` - win
                * `draw` - draw
                * `loss` - loss
                * `abandoned` - abandoned
              x-spec-enum-id: 2e046bad3f1c5645
        description: Repeat it to match any of several.
      - in: query
        name: search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Part of the table's name or an opponent's.
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA zone of `since`, `until`, `local_time` and months. The
          site's unless given.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/matches/totals/:
    get:
      operationId: count_my_matches
      description: The results of the matches that `me/matches/` lists with the same
        filters.
      summary: Count my matches
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: A club's id.
      - in: query
        name: opponent
        schema:
          anyOf:
          - type: string
            maxLength: 40
          - type: array
            items:
              type: string
              maxLength: 40
        description: A person's account id, username or name, or a computer's level
          or name. Not an e-mail address. Repeat it to match any of several.
      - in: query
        name: or_search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Other text that will do, such as the English for `search`.
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: result
        schema:
          anyOf:
          - enum:
            - win
            - draw
            - loss
            - abandoned
            type: string
            description: |-
              * `win` - win
              * `draw` - draw
              * `loss` - loss
              * `abandoned` - abandoned
            x-spec-enum-id: 2e046bad3f1c5645
          - type: array
            items:
              enum:
              - win
              - draw
              - loss
              - abandoned
              type: string
              description: |-
                * `win` - win
                * `draw` - draw
                * `loss` - loss
                * `abandoned` - abandoned
              x-spec-enum-id: 2e046bad3f1c5645
        description: Repeat it to match any of several.
      - in: query
        name: search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Part of the table's name or an opponent's.
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA zone of `since`, `until`, `local_time` and months. The
          site's unless given.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Totals'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/turns/:
    get:
      operationId: list_my_turns
      description: The caller's finished turns in those matches, with odds and verdicts.
        As CSV, all of them in one file.
      summary: List my turns
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: A club's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: query
        name: opponent
        schema:
          anyOf:
          - type: string
            maxLength: 40
          - type: array
            items:
              type: string
              maxLength: 40
        description: A person's account id, username or name, or a computer's level
          or name. Not an e-mail address. Repeat it to match any of several.
      - in: query
        name: or_search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Other text that will do, such as the English for `search`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: result
        schema:
          anyOf:
          - enum:
            - win
            - draw
            - loss
            - abandoned
            type: string
            description: |-
              * `win` - win
              * `draw` - draw
              * `loss` - loss
              * `abandoned` - abandoned
            x-spec-enum-id: 2e046bad3f1c5645
          - type: array
            items:
              enum:
              - win
              - draw
              - loss
              - abandoned
              type: string
              description: |-
                * `win` - win
                * `draw` - draw
                * `loss` - loss
                * `abandoned` - abandoned
              x-spec-enum-id: 2e046bad3f1c5645
        description: Repeat it to match any of several.
      - in: query
        name: search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Part of the table's name or an opponent's.
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA zone of `since`, `until`, `local_time` and months. The
          site's unless given.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      - in: query
        name: verdict
        schema:
          anyOf:
          - enum:
            - best
            - forced
            - calculated_risk
            - good
            - inaccuracy
            - mistake
            - blunder
            type: string
            description: |-
              * `best` - best
              * `forced` - forced
              * `calculated_risk` - calculated_risk
              * `good` - good
              * `inaccuracy` - inaccuracy
              * `mistake` - mistake
              * `blunder` - blunder
            x-spec-enum-id: 7c4ef04442e527ce
          - type: array
            items:
              enum:
              - best
              - forced
              - calculated_risk
              - good
              - inaccuracy
              - mistake
              - blunder
              type: string
              description: |-
                * `best` - best
                * `forced` - forced
                * `calculated_risk` - calculated_risk
                * `good` - good
                * `inaccuracy` - inaccuracy
                * `mistake` - mistake
                * `blunder` - blunder
              x-spec-enum-id: 7c4ef04442e527ce
        description: Repeat it to match any of several.
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnTurnPage'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/ledger/:
    get:
      operationId: list_my_ledger
      description: Every chip that the caller paid or got in those matches, the starting
        pile and rebuys aside. Also as CSV.
      summary: List my ledger
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: A club's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: query
        name: opponent
        schema:
          anyOf:
          - type: string
            maxLength: 40
          - type: array
            items:
              type: string
              maxLength: 40
        description: A person's account id, username or name, or a computer's level
          or name. Not an e-mail address. Repeat it to match any of several.
      - in: query
        name: or_search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Other text that will do, such as the English for `search`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: result
        schema:
          anyOf:
          - enum:
            - win
            - draw
            - loss
            - abandoned
            type: string
            description: |-
              * `win` - win
              * `draw` - draw
              * `loss` - loss
              * `abandoned` - abandoned
            x-spec-enum-id: 2e046bad3f1c5645
          - type: array
            items:
              enum:
              - win
              - draw
              - loss
              - abandoned
              type: string
              description: |-
                * `win` - win
                * `draw` - draw
                * `loss` - loss
                * `abandoned` - abandoned
              x-spec-enum-id: 2e046bad3f1c5645
        description: Repeat it to match any of several.
      - in: query
        name: search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Part of the table's name or an opponent's.
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA zone of `since`, `until`, `local_time` and months. The
          site's unless given.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnTransferPage'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/progress/:
    get:
      operationId: get_my_progress
      description: What the reviews of the caller's finished matches add up to, leaving
        out scripted and voided ones.
      summary: Get my progress
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: A club's id.
      - in: query
        name: opponent
        schema:
          anyOf:
          - type: string
            maxLength: 40
          - type: array
            items:
              type: string
              maxLength: 40
        description: A person's account id, username or name, or a computer's level
          or name. Not an e-mail address. Repeat it to match any of several.
      - in: query
        name: or_search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Other text that will do, such as the English for `search`.
      - in: query
        name: preset
        schema:
          anyOf:
          - enum:
            - dashain
            - acey_deucey
            - red_dog
            type: string
            description: |-
              * `dashain` - dashain
              * `acey_deucey` - acey_deucey
              * `red_dog` - red_dog
            x-spec-enum-id: 469b8c0c0cb702d1
          - type: array
            items:
              enum:
              - dashain
              - acey_deucey
              - red_dog
              type: string
              description: |-
                * `dashain` - dashain
                * `acey_deucey` - acey_deucey
                * `red_dog` - red_dog
              x-spec-enum-id: 469b8c0c0cb702d1
        description: Repeat it to match any of several.
      - in: query
        name: result
        schema:
          anyOf:
          - enum:
            - win
            - draw
            - loss
            - abandoned
            type: string
            description: |-
              * `win` - win
              * `draw` - draw
              * `loss` - loss
              * `abandoned` - abandoned
            x-spec-enum-id: 2e046bad3f1c5645
          - type: array
            items:
              enum:
              - win
              - draw
              - loss
              - abandoned
              type: string
              description: |-
                * `win` - win
                * `draw` - draw
                * `loss` - loss
                * `abandoned` - abandoned
              x-spec-enum-id: 2e046bad3f1c5645
        description: Repeat it to match any of several.
      - in: query
        name: search
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: Part of the table's name or an opponent's.
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA zone of `since`, `until`, `local_time` and months. The
          site's unless given.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Progress'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/stats/:
    get:
      operationId: get_my_stats
      description: Scripted, abandoned, voided and shared-device tables do not count.
      summary: Get my stats
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/leaderboard/:
    get:
      operationId: get_leaderboard
      description: 'By rating: wins above par, weighted by the opposition. Chips play
        no part.'
      summary: Get leaderboard
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: period
        schema:
          enum:
          - all
          - month
          - week
          - day
          type: string
          x-spec-enum-id: 0fbd6f07fd5f7b24
          default: all
          minLength: 1
        description: |-
          The current calendar period, in the site's time zone.

          * `all` - all
          * `month` - month
          * `week` - week
          * `day` - day
      - in: query
        name: preset
        schema:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          minLength: 1
        description: |-
          All presets together unless given.

          * `dashain` - dashain
          * `acey_deucey` - acey_deucey
          * `red_dog` - red_dog
      tags:
      - records
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RankingPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/leaderboard/me/:
    get:
      operationId: get_my_rank
      description: The caller's place on the leaderboard, and up to five neighbours
        on each side.
      summary: Get my rank
      parameters:
      - in: query
        name: period
        schema:
          enum:
          - all
          - month
          - week
          - day
          type: string
          x-spec-enum-id: 0fbd6f07fd5f7b24
          default: all
          minLength: 1
        description: |-
          The current calendar period, in the site's time zone.

          * `all` - all
          * `month` - month
          * `week` - week
          * `day` - day
      - in: query
        name: preset
        schema:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          minLength: 1
        description: |-
          All presets together unless given.

          * `dashain` - dashain
          * `acey_deucey` - acey_deucey
          * `red_dog` - red_dog
      tags:
      - records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRanking'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/notices/:
    get:
      operationId: list_notices
      description: The caller's notices of the last 7 days, oldest first. With an
        app's key, those of all its accounts.
      summary: List notices
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 0
        description: Only notices with a greater `id`.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: seen
        schema:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
        description: Repeat it to match any of several.
      tags:
      - live
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/notices/stream/:
    get:
      operationId: stream_notices
      description: 'Server-Sent Events: each frame''s `id` is the notice''s, and its
        `data` the notice as JSON.'
      summary: Stream notices
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 0
        description: Where to start if there is no `Last-Event-ID` header.
      - in: query
        name: seen
        schema:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
        description: Repeat it to match any of several.
      - in: query
        name: ticket
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Part of `stream_url`.
      tags:
      - live
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/notices/stream-url/:
    get:
      operationId: get_notice_stream_url
      description: A signed stream URL, for a client that cannot send a header. It
        stops working with the caller's token.
      summary: Get notice stream url
      tags:
      - live
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeStreamAddress'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/:
    get:
      operationId: get_me
      description: The caller's account.
      summary: Get me
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    patch:
      operationId: rename_me
      description: Change the name that other players see, or whether the leaderboard
        lists it.
      summary: Rename me
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenameRequest'
            examples:
              Example:
                value:
                  name: Marigold
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    delete:
      operationId: delete_me
      description: |-
        Leave every open table and anonymise the account. Other players' history is kept.

        If the account has a password, the body must be `{"password": …}`.
      summary: Delete me
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/tokens/:
    get:
      operationId: list_my_tokens
      description: The devices that are signed in, newest first.
      summary: List my tokens
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/me/tokens/{token_id}/:
    delete:
      operationId: end_my_token
      description: Sign a device out.
      summary: End my token
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: token_id
        schema:
          type: string
        required: true
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/:
    get:
      operationId: list_clubs
      description: The caller's clubs, the latest that they joined first.
      summary: List clubs
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: create_club
      description: Make a club, with the caller as its owner.
      summary: Create club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRequest'
            examples:
              Example:
                value:
                  name: Thapa family
                  rules:
                    rounds: 5
                  time_zone: Asia/Kathmandu
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/:
    get:
      operationId: get_club
      description: For members. To anyone else, this and every route under it is `not_found`.
      summary: Get club
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    patch:
      operationId: change_club
      description: For the owner or an organiser. A new `preset` resets the rules;
        otherwise `rules` are merged.
      summary: Change club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChangeRequest'
            examples:
              Example:
                value:
                  rules:
                    ante: 10
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/invite-code/:
    post:
      operationId: replace_club_invite_code
      description: The owner or an organiser gives the club a new code. The old one
        stops working.
      summary: Replace club invite code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/members/:
    get:
      operationId: list_club_members
      description: The longest-standing first.
      summary: List club members
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: add_club_member
      description: An organiser adds someone who has no device.
      summary: Add club member
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMemberRequest'
            examples:
              Example:
                value:
                  name: Aama
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `table_full`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/members/{user_id}/:
    patch:
      operationId: change_club_role
      description: The owner changes a member's role. They or an organiser change
        their name in this club.
      summary: Change club role
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleRequest'
            examples:
              Example:
                value:
                  role: organiser
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `illegal_action`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    delete:
      operationId: remove_club_member
      description: |-
        Leave the club, or remove someone of a lower role, which bans them and replaces the invite code.

        Someone who was added by name is erased instead, and the code stays.
      summary: Remove club member
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: keep_code
        schema:
          type: boolean
          default: false
        description: Keep the invite code, which removing a person otherwise replaces.
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/members/{user_id}/card/:
    post:
      operationId: create_member_card
      description: 'For an organiser: a code that gives this member''s place to whoever
        claims it. Any earlier card ends.'
      summary: Create member card
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberCard'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `illegal_action`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/removed/:
    get:
      operationId: list_removed_from_club
      description: 'For the owner or an organiser: everyone who was removed and has
        not been let back.'
      summary: List removed from club
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemovedPersonPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/removed/{user_id}/:
    delete:
      operationId: let_back_into_club
      description: The owner or an organiser lets someone who was removed join again,
        with the link that they have.
      summary: Let back into club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/tables/:
    get:
      operationId: list_club_tables
      description: The tables that members have made, and their rematches, newest
        first.
      summary: List club tables
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: status
        schema:
          anyOf:
          - enum:
            - waiting
            - playing
            - paused
            - finished
            - abandoned
            type: string
            description: |-
              * `waiting` - waiting
              * `playing` - playing
              * `paused` - paused
              * `finished` - finished
              * `abandoned` - abandoned
            x-spec-enum-id: 0f0ac9d0fd125723
          - type: array
            items:
              enum:
              - waiting
              - playing
              - paused
              - finished
              - abandoned
              type: string
              description: |-
                * `waiting` - waiting
                * `playing` - playing
                * `paused` - paused
                * `finished` - finished
                * `abandoned` - abandoned
              x-spec-enum-id: 0f0ac9d0fd125723
        description: Repeat it to match any of several.
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: create_club_table
      description: Any member makes a table with the club's rules, and is its host.
        The others sit down with `seats/`.
      summary: Create club table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubTableRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/matches/:
    get:
      operationId: list_club_matches
      description: Every match that has started in the club or its tournaments, latest
        first. As CSV, all in one file.
      summary: List club matches
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMatchPage'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/clubs/{id}/leaderboard/:
    get:
      operationId: get_club_leaderboard
      description: The members, by the site's rating formula over its tournaments
        and the matches played by its rules.
      summary: Get club leaderboard
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: period
        schema:
          enum:
          - all
          - month
          - week
          - day
          type: string
          x-spec-enum-id: 0fbd6f07fd5f7b24
          default: all
          minLength: 1
        description: |-
          The current calendar period, in the club's time zone.

          * `all` - all
          * `month` - month
          * `week` - week
          * `day` - day
      - in: query
        name: preset
        schema:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          minLength: 1
        description: |-
          All presets together unless given.

          * `dashain` - dashain
          * `acey_deucey` - acey_deucey
          * `red_dog` - red_dog
      - in: query
        name: since
        schema:
          type: string
        description: Started on or after this day or time.
      - in: query
        name: until
        schema:
          type: string
        description: Started on or before this day or time.
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RankingPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/club-cards/preview/:
    post:
      operationId: preview_card
      description: Whose card it is, so that the person can be asked first. It needs
        no token, and changes nothing.
      summary: Preview card
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardRequest'
            examples:
              Example:
                value:
                  code: the one on the card
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardPreview'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/club-cards/claim/:
    post:
      operationId: claim_card
      description: 'Take that member''s place: their name, matches, entries and seats
        in this club, and nothing outside it.'
      summary: Claim card
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardRequest'
            examples:
              Example:
                value:
                  code: the one on the card
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_seated`, `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/club-invites/{code}/:
    get:
      operationId: get_club_invite
      description: A preview of the club for someone who has its code.
      summary: Get club invite
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubInvite'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/club-invites/{code}/link/:
    get:
      operationId: get_club_invite_link
      description: The code as a link to the web table, with its QR code.
      summary: Get club invite link
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteLink'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/club-invites/{code}/join/:
    post:
      operationId: join_club
      description: Become a member. 200 means that the caller was one already.
      summary: Join club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `table_full`, `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/:
    get:
      operationId: list_tournaments
      description: Those that the caller has made, entered or watched, and those of
        their clubs, newest first.
      summary: List tournaments
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: Only this club's.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      - in: query
        name: status
        schema:
          anyOf:
          - enum:
            - waiting
            - playing
            - break
            - finished
            - cancelled
            type: string
            description: |-
              * `waiting` - waiting
              * `playing` - playing
              * `break` - break
              * `finished` - finished
              * `cancelled` - cancelled
            x-spec-enum-id: fd90f76e4a196e94
          - type: array
            items:
              enum:
              - waiting
              - playing
              - break
              - finished
              - cancelled
              type: string
              description: |-
                * `waiting` - waiting
                * `playing` - playing
                * `break` - break
                * `finished` - finished
                * `cancelled` - cancelled
              x-spec-enum-id: fd90f76e4a196e94
        description: Repeat it to match any of several.
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: create_tournament
      description: Make a tournament with the caller as its organiser, who is not
        entered. `rules.seats` is a table's size.
      summary: Create tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentRequest'
            examples:
              Example:
                value:
                  name: Dashain cup
                  heats: 3
                  final: true
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `too_many_tables`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/:
    get:
      operationId: get_tournament
      description: Anyone may read one with no club. A club's is for its members,
        and for those who watch it by its link.
      summary: Get tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    patch:
      operationId: change_tournament
      description: |-
        For the organiser. It holds for the heats that are not yet seated.

        During a break, a new `break_seconds` counts from now.
      summary: Change tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
            examples:
              Example:
                value:
                  break_seconds: 120
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `already_started`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/stream/:
    get:
      operationId: stream_tournament
      description: |-
        Server-Sent Events, at most about one a second. Each frame's `id` is the tournament's `version`.

        Its `data` is the tournament's fields up to `created_at`, which are the same for every viewer.
      summary: Stream tournament
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 0
        description: Where to start if there is no `Last-Event-ID` header.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Part of `stream_url`.
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/stream-url/:
    get:
      operationId: get_tournament_stream_url
      description: A signed address for the stream, for a client that cannot send
        a header.
      summary: Get tournament stream url
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamAddress'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/link/:
    get:
      operationId: get_tournament_link
      description: Its page on the web table, with a QR code. For a club's tournament,
        it ends in the code for `watch/`.
      summary: Get tournament link
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteLink'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/watch/:
    post:
      operationId: watch_tournament
      description: Add it to the caller's list. With `code`, someone outside its club
        may then read it and watch its tables.
      summary: Watch tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WatchTournamentRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/start/:
    post:
      operationId: start_tournament
      description: The organiser seats the first heat.
      summary: Start tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `already_started`, `not_playing`, `not_enough_players`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/next-heat/:
    post:
      operationId: start_next_heat
      description: The organiser ends a break, and seats the next heat or the final.
      summary: Start next heat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_finished`, `not_playing`, `not_enough_players`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/pause/:
    post:
      operationId: pause_tournament
      description: The organiser stops the countdown, and the clocks of all its tables.
      summary: Pause tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/resume/:
    post:
      operationId: resume_tournament
      description: The organiser goes on, with full time. With `repeats_heat`, the
        latest heat is drawn and played again.
      summary: Resume tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResumeRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/end/:
    post:
      operationId: end_tournament
      description: 'The organiser finishes it early. Tables in play are closed: `heat_would_count`
        says to what effect.'
      summary: End tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/cancel/:
    post:
      operationId: cancel_tournament
      description: The organiser calls it off, before or after its start. Tables still
        in play are closed.
      summary: Cancel tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/entrants/:
    get:
      operationId: list_entrants
      description: Those who are `entered` or `absent`, in order of entry.
      summary: List entrants
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    post:
      operationId: enter_tournament
      description: Enter, until the last heat is seated. A no-show says with the same
        call that they are back, and gets 200.
      summary: Enter tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequest'
            examples:
              Example:
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `removed`, `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `already_started`, `table_full`,
            `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/entrants/{user_id}/:
    patch:
      operationId: change_entrant
      description: For an organiser. The entrant and their device may also set `status`,
        and clear `plays_on`.
      summary: Change entrant
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChange'
            examples:
              Example:
                value:
                  status: absent
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
    delete:
      operationId: remove_entrant
      description: Withdraw, or as the organiser remove someone. They leave their
        match in play, and keep earlier points.
      summary: Remove entrant
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/removed/:
    get:
      operationId: list_removed_entrants
      description: 'For the organiser: those who were removed, and cannot enter again.'
      summary: List removed entrants
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/removed/{user_id}/:
    delete:
      operationId: let_entrant_back
      description: The organiser lets someone who was removed enter again.
      summary: Let entrant back
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          description: No response body
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/tables/:
    get:
      operationId: list_tournament_tables
      description: The tables of the latest heat, or of the final. The standings name
        those of earlier heats.
      summary: List tournament tables
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatTablePage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/tables/{table_id}/:
    get:
      operationId: get_tournament_table
      description: A table of any heat, with what each player scored, or why it does
        not count.
      summary: Get tournament table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeatTable'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/tables/{table_id}/replay/:
    post:
      operationId: replay_tournament_table
      description: The organiser voids one table of the latest heat, and its players
        are seated again.
      summary: Replay tournament table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: 'Makes a retry safe: the same request again gets the first answer.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            examples:
              Example:
                value:
                  reason: A phone died
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: boolean
              description: '`true` if this repeats a key''s first answer.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Timeout: `request_timeout`'
        '409':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Conflict: `not_playing`, `already_started`, `illegal_action`,
            `not_enough_players`, `request_in_flight`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Request Entity Too Large: `too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unsupported Media Type: `unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unprocessable Entity: `idempotency_key_reused`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
  /api/v1/tournaments/{id}/standings/:
    get:
      operationId: get_standings
      description: Everyone who has been seated, best first. As CSV, all of them in
        one file.
      summary: Get standings
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: From `next` or `previous`.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: |-
          Without it, an `Accept` of only `text/csv` means `csv`.

          * `json` - json
          * `csv` - csv
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStandingPage'
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Bad Request: `invalid`, `malformed`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Unauthorized: `not_authenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Forbidden: `permission_denied`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Found: `not_found`'
        '406':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Not Acceptable: `not_acceptable`'
        '429':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Too Many Requests: `throttled`'
        '500':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Internal Server Error: `server_error`'
        '503':
          headers:
            Retry-After:
              schema:
                type: integer
              description: The seconds to wait before sending the request again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: 'Service Unavailable: `unavailable`'
components:
  schemas:
    Abilities:
      type: object
      properties:
        start_as_seated:
          type: boolean
          description: '`fill_with_bots: false`.'
        start_filled:
          type: boolean
          description: No fields. It is false if no seat is free.
        start_without_absent:
          type: boolean
          description: '`drop_unconfirmed` and no filling. It is false if nobody is
            absent.'
        start_replacing_absent:
          type: boolean
          description: The same with `replace_unconfirmed`.
        read:
          type: boolean
        sit:
          type: boolean
          description: With `seats/`.
        manage:
          type: boolean
          description: Change the waiting table and its seats, or cancel it.
        hurry_host:
          type: boolean
        open_rematch:
          type: boolean
          description: '`rematch/` would make a new table.'
        join_rematch:
          type: boolean
          description: '`rematch/` would give a seat at the table that `rematch` describes.'
        join:
          type: boolean
          description: Take a seat at the series' newest table, with `invite_code`.
        take_over:
          type: boolean
          description: Take over a computer there, with `invite_code`.
        watch:
          type: boolean
          description: The caller cannot read that table yet, but could watch it with
            `invite_code`.
      required:
      - start_as_seated
      - start_filled
      - start_without_absent
      - start_replacing_absent
      - read
      - sit
      - manage
      - hurry_host
      - open_rematch
      - join_rematch
      - join
      - take_over
      - watch
    AceCalled:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - ace_called
        data:
          $ref: '#/components/schemas/DecisionData'
      required:
      - seq
      - at
      - type
      - data
    AntesPaid:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - antes_paid
        data:
          $ref: '#/components/schemas/PaymentsData'
      required:
      - seq
      - at
      - type
      - data
    BetRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
        amount:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        direction:
          enum:
          - higher
          - lower
          - null
          type: string
          x-spec-enum-id: 73b0e5b6d48a7a6f
          nullable: true
          description: |-
            When `needs_direction` is true.

            * `higher` - higher
            * `lower` - lower
        post_bet:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: The side bet, up to `post_bet_max`.
      required:
      - amount
      additionalProperties: false
    CallAceRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
        ace:
          enum:
          - high
          - low
          type: string
          description: |-
            * `high` - high
            * `low` - low
          x-spec-enum-id: cfb396a225b79b23
      required:
      - ace
      additionalProperties: false
    CardPreview:
      type: object
      properties:
        name:
          type: string
          description: Whose card it is.
        club:
          type: string
          format: uuid
        club_name:
          type: string
        is_mine:
          type: boolean
          description: The caller has this place already.
        joins_with:
          type: string
          nullable: true
          description: The caller's name in the club, if they have or had another
            place there.
      required:
      - name
      - club
      - club_name
      - is_mine
      - joins_with
    CardRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        code:
          type: string
          description: As it is printed on the card.
          maxLength: 100
      required:
      - code
      additionalProperties: false
    Chances:
      type: object
      properties:
        win:
          type: number
          format: double
        lose:
          type: number
          format: double
        post:
          type: number
          format: double
        expected_gain:
          type: number
          format: double
          description: Per chip, for the smallest bet.
        expected_gain_at_max:
          type: number
          format: double
          description: Per chip, for the largest bet, whose penalty the pile may cap.
      required:
      - win
      - lose
      - post
      - expected_gain
      - expected_gain_at_max
    ChipsRebought:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - chips_rebought
        data:
          $ref: '#/components/schemas/PaymentsData'
      required:
      - seq
      - at
      - type
      - data
    Club:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        members:
          type: integer
          description: How many it has.
        time_zone:
          type: string
          description: The IANA zone of its leaderboard's days, weeks and months.
        invite_code:
          type: string
        my_role:
          type: string
          enum:
          - owner
          - organiser
          - member
        created_at:
          type: string
          format: date-time
      required:
      - id
      - name
      - preset
      - rules
      - members
      - time_zone
      - invite_code
      - my_role
      - created_at
    ClubChangeRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 60
        preset:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          description: |-
            A new club's is `dashain` unless given.

            * `dashain` - dashain
            * `acey_deucey` - acey_deucey
            * `red_dog` - red_dog
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        time_zone:
          type: string
          description: An IANA zone. A new club's is the site's unless given.
      additionalProperties: false
    ClubInvite:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        members:
          type: integer
          description: How many it has.
        is_member:
          type: boolean
          description: The caller is in the club already.
      required:
      - id
      - name
      - preset
      - rules
      - members
      - is_member
    ClubMatch:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        previous:
          type: string
          format: uuid
          nullable: true
        started_at:
          type: string
          format: date-time
          nullable: true
        finished_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          nullable: true
        voided:
          type: boolean
        counts:
          type: boolean
          description: It is in the club's leaderboard.
        why_not_counted:
          type: string
          nullable: true
          description: '`house_rules`, `voided`, `scripted`, `shared_device`, `abandoned`,
            `not_over`, `no_show`, `no_players`.'
        interruption:
          type: string
          nullable: true
          description: 'Of a tournament''s table: see `tournaments/{id}/tables/`.'
        winners:
          type: array
          items:
            type: integer
          description: As the club counts it. Unlike in `result`, a no-show is never
            among them.
      required:
      - id
      - name
      - preset
      - status
      - previous
      - started_at
      - finished_at
      - seats
      - result
      - voided
      - counts
      - why_not_counted
      - interruption
      - winners
    ClubMatchPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubMatch'
      required:
      - next
      - previous
      - results
    ClubPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
      required:
      - next
      - previous
      - results
    ClubRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 60
        preset:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          description: |-
            A new club's is `dashain` unless given.

            * `dashain` - dashain
            * `acey_deucey` - acey_deucey
            * `red_dog` - red_dog
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        time_zone:
          type: string
          description: An IANA zone. A new club's is the site's unless given.
      required:
      - name
      additionalProperties: false
    ClubTableRequest:
      type: object
      description: The club gives the preset and the rules, and decides who may come.
      properties:
        name:
          type: string
          nullable: true
          maxLength: 60
        difficulty:
          enum:
          - easy
          - medium
          - hard
          - expert
          type: string
          x-spec-enum-id: ba31b65d4dfa19f1
          description: |-
            For seats that the computer fills; `medium` unless given.

            * `easy` - easy
            * `medium` - medium
            * `hard` - hard
            * `expert` - expert
        auto_deal:
          type: boolean
          description: Deal a person's posts as their turn arrives, in pot games.
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          nullable: true
          description: For each decision. 60 at a public table unless given.
        hints:
          type: boolean
          description: Show the exact odds of each decision.
        stacked_cards:
          type: array
          items:
            type: string
          maxItems: 416
          nullable: true
          description: Scripts the top of the first pack, for testing a frontend.
        sit:
          type: boolean
          description: The host takes a seat; true unless given.
        start:
          type: boolean
          description: Fill the seats with computer players and start.
      additionalProperties: false
    DeadlineChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - deadline_changed
        data:
          $ref: '#/components/schemas/DecisionData'
      required:
      - seq
      - at
      - type
      - data
    DealRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
        wager:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: In Red Dog only.
      additionalProperties: false
    DecisionData:
      type: object
      properties:
        pack:
          $ref: '#/components/schemas/Pack'
        turn:
          $ref: '#/components/schemas/Turn'
        legal:
          $ref: '#/components/schemas/Legal'
      required:
      - pack
      - turn
      - legal
    EndData:
      type: object
      properties:
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        result:
          $ref: '#/components/schemas/Result'
        fairness:
          $ref: '#/components/schemas/Fairness'
      required:
      - status
      - result
      - fairness
    EndRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        void_heat:
          type: boolean
          description: Void the heat in play, even if `heat_would_count`. `false`
            unless given.
      additionalProperties: false
    Entrant:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
          description: With a number after it, if someone else had it first.
        status:
          type: string
          enum:
          - entered
          - absent
          - withdrawn
          - removed
          description: Someone `absent` missed a heat or went home, and is not seated.
        plays_on:
          type: string
          format: uuid
          nullable: true
          description: The member whose device may make their moves.
        plays_on_name:
          type: string
          nullable: true
      required:
      - user_id
      - name
      - status
      - plays_on
      - plays_on_name
    EntrantPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
      required:
      - next
      - previous
      - results
    EntryChange:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        status:
          enum:
          - entered
          - absent
          type: string
          x-spec-enum-id: 9f5762ab17d908ce
          description: |-
            Someone `absent` is not seated, but is not shut out.

            * `entered` - entered
            * `absent` - absent
        plays_on:
          type: string
          format: uuid
          nullable: true
          description: The member whose device makes their moves, or null for their
            own. Unless given, it stays as it is.
      additionalProperties: false
    EntryRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        user_id:
          type: string
          format: uuid
          description: 'For an organiser: a member to enter. Else the caller.'
        plays_on:
          type: string
          format: uuid
          nullable: true
          description: The member whose device makes their moves, or null for their
            own. Unless given, it stays as it is.
      additionalProperties: false
    Event:
      oneOf:
      - $ref: '#/components/schemas/TableCreated'
      - $ref: '#/components/schemas/TableChanged'
      - $ref: '#/components/schemas/SeatTaken'
      - $ref: '#/components/schemas/SeatChanged'
      - $ref: '#/components/schemas/SeatFreed'
      - $ref: '#/components/schemas/MatchStarted'
      - $ref: '#/components/schemas/RoundStarted'
      - $ref: '#/components/schemas/PackShuffled'
      - $ref: '#/components/schemas/AntesPaid'
      - $ref: '#/components/schemas/PotShared'
      - $ref: '#/components/schemas/TurnStarted'
      - $ref: '#/components/schemas/PostsDealt'
      - $ref: '#/components/schemas/AceCalled'
      - $ref: '#/components/schemas/DeadlineChanged'
      - $ref: '#/components/schemas/TurnSettled'
      - $ref: '#/components/schemas/MatchEnded'
      - $ref: '#/components/schemas/ChipsRebought'
      - $ref: '#/components/schemas/PostsWaiting'
      discriminator:
        propertyName: type
        mapping:
          table_created: '#/components/schemas/TableCreated'
          table_changed: '#/components/schemas/TableChanged'
          seat_taken: '#/components/schemas/SeatTaken'
          seat_changed: '#/components/schemas/SeatChanged'
          seat_freed: '#/components/schemas/SeatFreed'
          match_started: '#/components/schemas/MatchStarted'
          round_started: '#/components/schemas/RoundStarted'
          pack_shuffled: '#/components/schemas/PackShuffled'
          antes_paid: '#/components/schemas/AntesPaid'
          pot_shared: '#/components/schemas/PotShared'
          turn_started: '#/components/schemas/TurnStarted'
          posts_dealt: '#/components/schemas/PostsDealt'
          ace_called: '#/components/schemas/AceCalled'
          deadline_changed: '#/components/schemas/DeadlineChanged'
          turn_settled: '#/components/schemas/TurnSettled'
          match_ended: '#/components/schemas/MatchEnded'
          chips_rebought: '#/components/schemas/ChipsRebought'
          posts_waiting: '#/components/schemas/PostsWaiting'
    EventPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - next
      - previous
      - results
    ExportedMatch:
      type: object
      properties:
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        visibility:
          type: string
          enum:
          - private
          - public
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
        auto_deal:
          type: boolean
        turn_seconds:
          type: integer
          nullable: true
        hints:
          type: boolean
        quick_match:
          type: boolean
        scripted:
          type: boolean
        id:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        format:
          type: string
        format_version:
          type: integer
        rules_version:
          type: integer
        stacked_cards:
          type: array
          items:
            type: string
        started_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
        pot:
          type: integer
        result:
          $ref: '#/components/schemas/Result'
        fairness:
          $ref: '#/components/schemas/Fairness'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        turns:
          type: array
          items:
            $ref: '#/components/schemas/SettledTurn'
        ledger:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
      required:
      - name
      - preset
      - rules
      - visibility
      - difficulty
      - auto_deal
      - turn_seconds
      - hints
      - quick_match
      - scripted
      - id
      - status
      - seats
      - format
      - format_version
      - rules_version
      - stacked_cards
      - started_at
      - finished_at
      - pot
      - result
      - fairness
      - moves
      - turns
      - ledger
    ExternalRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        external_id:
          type: string
          description: The app's own id for the person.
          maxLength: 255
        name:
          type: string
          nullable: true
          description: Used if the account is new.
          maxLength: 40
      required:
      - external_id
      additionalProperties: false
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the secret. Keep it before play.
        client_seeds:
          type: array
          items:
            type: string
        secret:
          type: string
          nullable: true
          description: Shown once the match is over.
      required:
      - commitment
      - client_seeds
      - secret
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: The field at fault, such as `#/rules/ante`.
        detail:
          type: string
      required:
      - pointer
      - detail
    GuestRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          nullable: true
          maxLength: 40
      additionalProperties: false
    Guide:
      type: object
      properties:
        sections:
          type: array
          items:
            $ref: '#/components/schemas/GuideSection'
        pay_table:
          type: array
          items:
            $ref: '#/components/schemas/Payout'
          description: Empty in a game with a pot.
      required:
      - sections
      - pay_table
    GuideSection:
      type: object
      properties:
        title:
          type: string
        lines:
          type: array
          items:
            type: string
      required:
      - title
      - lines
    Habit:
      type: object
      properties:
        kind:
          type: string
          enum:
          - bets_on_narrow_spreads
          - passes_good_spreads
          - bets_too_little
          - bets_too_much
          - calls_aces_wrongly
          - picks_the_wrong_direction
          - misjudges_side_bets
        count:
          type: integer
        chances:
          type: integer
          description: How many decisions left room for this mistake.
        cost:
          type: number
          format: double
          description: The chips given up in all.
        example:
          allOf:
          - $ref: '#/components/schemas/Mistake'
          description: The costliest.
      required:
      - kind
      - count
      - chances
      - cost
      - example
    HeatPlayer:
      type: object
      properties:
        chips:
          type: integer
        bought_in:
          type: integer
          description: The chips bought after the first pile. The winner goes by `chips`
            less this.
        user_id:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
        outcome:
          type: string
          enum:
          - playing
          - played
          - no_show
          - left
          - voided
        points:
          type: number
          format: double
          nullable: true
          description: Null while it is played, once it is voided, and in the final.
        net_chips:
          type: integer
          nullable: true
          description: As the standings count them.
      required:
      - chips
      - bought_in
      - user_id
      - name
      - outcome
      - points
      - net_chips
    HeatResult:
      type: object
      properties:
        heat:
          type: integer
        table:
          type: string
          format: uuid
        outcome:
          type: string
          enum:
          - playing
          - played
          - no_show
          - left
          - voided
        points:
          type: number
          format: double
          nullable: true
          description: Null while it is played, once it is voided, and in the final.
        net_chips:
          type: integer
          nullable: true
      required:
      - heat
      - table
      - outcome
      - points
      - net_chips
    HeatTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For `tables/{id}/`.
        heat:
          type: integer
        is_final:
          type: boolean
        number:
          type: integer
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        round:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/HeatPlayer'
        voided:
          type: boolean
          description: It does not count. With no `interruption`, staff voided it.
        interruption:
          type: string
          enum:
          - all_away
          - ended
          - cancelled
          - replayed
          - heat_repeated
          - null
          nullable: true
          description: Why the tournament closed or voided it.
        ended_by:
          type: string
          enum:
          - organiser
          - staff
          - clean_up
          - null
          nullable: true
          description: The tournament's.
        replay_reason:
          type: string
          nullable: true
          description: If it was voided to be played again.
        can_be_replayed:
          type: boolean
          description: It is of the latest heat, and neither is a replay nor has had
            one.
      required:
      - id
      - heat
      - is_final
      - number
      - status
      - round
      - players
      - voided
      - interruption
      - ended_by
      - replay_reason
      - can_be_replayed
    HeatTablePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/HeatTable'
      required:
      - next
      - previous
      - results
    Invite:
      type: object
      properties:
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        visibility:
          type: string
          enum:
          - private
          - public
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
        auto_deal:
          type: boolean
        turn_seconds:
          type: integer
          nullable: true
        hints:
          type: boolean
        quick_match:
          type: boolean
        scripted:
          type: boolean
        id:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        commitment:
          type: string
        was_cancelled:
          type: boolean
          description: It was closed before its match started.
        is_member:
          type: boolean
          description: The caller hosts it or has a seat, and can simply open the
            table.
        can_join:
          type: boolean
          description: It is waiting, and `join/` would find the caller a seat.
        can_take_over:
          type: array
          items:
            type: integer
          description: The computers' seats that `join/` takes as `seat` in mid-match.
      required:
      - name
      - preset
      - rules
      - visibility
      - difficulty
      - auto_deal
      - turn_seconds
      - hints
      - quick_match
      - scripted
      - id
      - status
      - seats
      - commitment
      - was_cancelled
      - is_member
      - can_join
      - can_take_over
    InviteLink:
      type: object
      properties:
        url:
          type: string
          format: uri
        reaches_other_devices:
          type: boolean
          description: False if the server knows only a loopback address for itself.
        qr:
          type: array
          items:
            type: string
          description: The rows of its QR code, with `1` for dark. Leave four light
            squares round it.
        join:
          allOf:
          - $ref: '#/components/schemas/Link'
          nullable: true
          description: 'Of a club''s tournament, for members: it joins the club and
            enters.'
      required:
      - url
      - reaches_other_devices
      - qr
      - join
    JoinRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        client_seed:
          type: string
          nullable: true
          description: Your own randomness for the shuffle. Send it after you have
            seen the commitment.
          pattern: ^[ -~]{1,64}$(?!\n)
        name:
          type: string
          nullable: true
          description: For this table only; otherwise the account's name.
          maxLength: 40
        seat:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: In mid-match, the computer's seat to take over.
      additionalProperties: false
    Legal:
      type: object
      properties:
        pass:
          type: object
          additionalProperties: false
        raise:
          $ref: '#/components/schemas/Range'
        deal:
          $ref: '#/components/schemas/LegalDeal'
        call_ace:
          $ref: '#/components/schemas/LegalAceCall'
        bet:
          $ref: '#/components/schemas/LegalBet'
        stand:
          type: object
          additionalProperties: false
      description: 'What the seat on turn may do: one key for each move.'
    LegalAceCall:
      type: object
      properties:
        high:
          type: integer
          nullable: true
          description: The spread that this call gives, if it is known yet.
        low:
          type: integer
          nullable: true
      required:
      - high
      - low
    LegalBet:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
        step:
          type: integer
          description: 'The amount is `min` plus a multiple of this. Old events lack
            it: use 1.'
        sizes:
          type: array
          items:
            type: integer
          description: Suggested buttons, rising to `max`.
        needs_direction:
          type: boolean
        post_bet_max:
          type: integer
        total_max:
          type: integer
          description: Bounds the bet and the side bet together.
        worst_multiplier:
          type: integer
      required:
      - min
      - max
      - sizes
      - needs_direction
      - post_bet_max
      - total_max
      - worst_multiplier
    LegalDeal:
      type: object
      properties:
        min:
          type: integer
          description: The wager's range, in Red Dog.
        max:
          type: integer
    Link:
      type: object
      properties:
        url:
          type: string
          format: uri
        reaches_other_devices:
          type: boolean
          description: False if the server knows only a loopback address for itself.
        qr:
          type: array
          items:
            type: string
          description: The rows of its QR code, with `1` for dark. Leave four light
            squares round it.
      required:
      - url
      - reaches_other_devices
      - qr
    LinkPreview:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - user_id
      - name
      - expires_at
    LoginLink:
      type: object
      properties:
        url:
          type: string
          format: uri
        reaches_other_devices:
          type: boolean
          description: False if the server knows only a loopback address for itself.
        qr:
          type: array
          items:
            type: string
          description: The rows of its QR code, with `1` for dark. Leave four light
            squares round it.
        code:
          type: string
          description: For `auth/redeem/`. Whoever has it can sign in to the account,
            once.
        expires_at:
          type: string
          format: date-time
      required:
      - url
      - reaches_other_devices
      - qr
      - code
      - expires_at
    LoginLinkRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        table:
          type: string
          format: uuid
          nullable: true
          description: The table that the link opens.
      additionalProperties: false
    LoginRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        username:
          type: string
          maxLength: 40
        password:
          type: string
          maxLength: 128
        merge_guest:
          type: boolean
          description: Bring the matches, seats and record of the token's guest along.
      required:
      - password
      - username
      additionalProperties: false
    LogoutRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        everywhere:
          type: boolean
          description: Revoke all the account's tokens, not only this one. `false`
            unless given.
      additionalProperties: false
    MatchEnded:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - match_ended
        data:
          $ref: '#/components/schemas/EndData'
      required:
      - seq
      - at
      - type
      - data
    MatchPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
      required:
      - next
      - previous
      - results
    MatchStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - match_started
        data:
          $ref: '#/components/schemas/StartData'
      required:
      - seq
      - at
      - type
      - data
    MatchSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        scripted:
          type: boolean
        started_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          nullable: true
        my_seat:
          type: integer
        my_status:
          type: string
          enum:
          - playing
          - paused
          - finished
          - abandoned
          - left
          - removed
          description: The table's `status`, unless the caller is out of the match
            for good.
        my_result:
          type: string
          enum:
          - win
          - draw
          - loss
          - abandoned
          - null
          nullable: true
          description: For one who has left, a loss at once, unless it is later abandoned.
        net:
          type: integer
          nullable: true
          description: The caller's pile less the one that they began with.
        counts:
          type: boolean
          description: It is in the caller's record.
        why_not_counted:
          type: string
          enum:
          - voided
          - scripted
          - shared_device
          - abandoned
          - not_over
          - kept_by_app
          - null
          nullable: true
        rated:
          type: boolean
          description: It is in their rating too.
        why_not_rated:
          type: string
          enum:
          - not_counted
          - merged
          - took_over
          - no_opponent
          - unconfirmed_opponent
          - easy_opponent
          - silent_opponent
          - house_rules
          - null
          nullable: true
          description: With `not_counted`, see `why_not_counted`.
      required:
      - id
      - name
      - preset
      - status
      - scripted
      - started_at
      - finished_at
      - seats
      - result
      - my_seat
      - my_status
      - my_result
      - net
      - counts
      - why_not_counted
      - rated
      - why_not_rated
    Member:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
          description: In this club, with a number after it if someone else had it
            first.
        role:
          type: string
          enum:
          - owner
          - organiser
          - member
        joined_at:
          type: string
          format: date-time
        added_by_name:
          type: boolean
          description: They have no device, until someone claims their card.
        can_have_card:
          type: boolean
          description: Their role is `member`, and they are a guest or were added
            by name.
        has_card:
          type: boolean
      required:
      - user_id
      - name
      - role
      - joined_at
      - added_by_name
      - can_have_card
      - has_card
    MemberCard:
      type: object
      properties:
        url:
          type: string
          format: uri
        reaches_other_devices:
          type: boolean
          description: False if the server knows only a loopback address for itself.
        qr:
          type: array
          items:
            type: string
          description: The rows of its QR code, with `1` for dark. Leave four light
            squares round it.
        code:
          type: string
          description: For `club-cards/claim/`. It is not shown again.
      required:
      - url
      - reaches_other_devices
      - qr
      - code
    MemberPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
      required:
      - next
      - previous
      - results
    Mistake:
      type: object
      properties:
        kind:
          type: string
          enum:
          - bets_on_narrow_spreads
          - passes_good_spreads
          - bets_too_little
          - bets_too_much
          - calls_aces_wrongly
          - picks_the_wrong_direction
          - misjudges_side_bets
        table:
          type: string
          format: uuid
        turn:
          type: integer
        given_up:
          type: number
          format: double
      required:
      - kind
      - table
      - turn
      - given_up
    MonthFigures:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net:
          type: integer
        skill:
          type: number
          format: double
        luck:
          type: number
          format: double
        antes_and_fees:
          type: integer
        pot_share:
          type: integer
        verdicts:
          $ref: '#/components/schemas/VerdictCounts'
        decisions:
          type: integer
          description: The caller's own, leaving out the default moves that were played
            for them.
        given_up:
          type: number
          format: double
          description: In those decisions.
        given_up_per_decision:
          type: number
          format: double
          nullable: true
        month:
          type: string
          description: Of the matches' start, such as `2026-10`.
      required:
      - matches
      - wins
      - draws
      - losses
      - net
      - skill
      - luck
      - antes_and_fees
      - pot_share
      - verdicts
      - decisions
      - given_up
      - given_up_per_decision
      - month
    Move:
      type: object
      properties:
        action:
          type: string
          enum:
          - deal
          - call_ace
          - bet
          - pass
          - raise
          - stand
          - auto_deal
          - time_out
          - play_default
          - vote
          - leave
          - return
          - abandon
          - hurried_out
          - take_over
        amount:
          type: integer
          description: The bet, raise or wager.
        ace:
          type: string
          enum:
          - high
          - low
        direction:
          type: string
          enum:
          - higher
          - lower
        post_bet:
          type: integer
        seats:
          type: array
          items:
            type: integer
        agree:
          type: boolean
      required:
      - action
    MoveAnswer:
      type: object
      properties:
        table:
          $ref: '#/components/schemas/Table'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - table
      - events
      description: '`events` holds everything that followed, up to the next person''s
        decision.'
    MoveRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
      additionalProperties: false
    NewMemberRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 40
      required:
      - name
      additionalProperties: false
    NewRecoveryCode:
      type: object
      properties:
        recovery_code:
          type: string
          nullable: true
          description: 'Resets a forgotten password. Have the person keep it: it is
            not shown again.'
      required:
      - recovery_code
    NewestNotice:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - id
      - at
    NextTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        was_cancelled:
          type: boolean
        can_read:
          type: boolean
        lost_seat:
          type: string
          nullable: true
          description: 'Why the caller''s seat there is gone: `left`, `removed` or
            `started_without`.'
      required:
      - id
      - status
      - was_cancelled
      - can_read
      - lost_seat
    Notice:
      type: object
      properties:
        id:
          type: integer
          description: It rises, with gaps. Resume from the last one.
        type:
          type: string
          enum:
          - account_renamed
          - your_turn
          - match_started
          - match_ended
          - rematch_offered
          - removed
          - let_back
          - host_hurried
          - club_table_opened
          - club_tournament_opened
          - club_role_changed
          - removed_from_club
          - heat_seated
          - heat_missed
          - entry_changed
          - tournament_rescheduled
          - tournament_paused
          - tournament_ended
          - tournament_cancelled
        subject:
          type: string
          description: What it is about, such as `table:{id}`, `club:{id}` or `tournament:{id}`.
        user_id:
          type: string
          format: uuid
        external_id:
          type: string
          nullable: true
          description: Of an app's account.
        table:
          type: string
          format: uuid
          nullable: true
          description: Null if it is about no table. With `rematch_offered`, the new
            table.
        at:
          type: string
          format: date-time
        turn:
          type: integer
          nullable: true
          description: 'With `your_turn`: its number.'
        seat:
          type: integer
          nullable: true
          description: 'With `your_turn`: which of the account''s seats.'
        deadline:
          type: string
          format: date-time
          nullable: true
          description: With `host_hurried`, and for the first decision of `your_turn`.
        reason:
          type: string
          nullable: true
          description: 'With `removed`: `removed` or `started_without`. From a club:
            `card_claimed`.'
      required:
      - id
      - type
      - subject
      - user_id
      - external_id
      - table
      - at
      - turn
      - seat
      - deadline
      - reason
    NoticePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        reset:
          type: boolean
          description: The server has not issued `after` or `seen`. Start again from
            0.
      required:
      - next
      - previous
      - results
      - reset
    NoticeStreamAddress:
      type: object
      properties:
        url:
          type: string
          format: uri
        expires_at:
          type: string
          format: date-time
        latest:
          type: integer
          description: Add `&after=` this, to hear only what is new.
        newest:
          allOf:
          - $ref: '#/components/schemas/NewestNotice'
          nullable: true
          description: Of anyone's notices. Use it for `after` and `seen`.
      required:
      - url
      - expires_at
      - latest
      - newest
    Odds:
      type: object
      properties:
        win:
          type: number
          format: double
        lose:
          type: number
          format: double
        post:
          type: number
          format: double
        expected_gain:
          type: number
          format: double
          description: Per chip, for the smallest bet.
        expected_gain_at_max:
          type: number
          format: double
          description: Per chip, for the largest bet, whose penalty the pile may cap.
        unseen:
          type: integer
          description: How many cards that is.
        choices:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Chances'
          nullable: true
          description: By direction or by ace call.
      required:
      - win
      - lose
      - post
      - expected_gain
      - expected_gain_at_max
      - unseen
      - choices
      description: Exact odds, from the cards that a spectator has not seen. Where
        there is a choice, those of the best one.
    Organiser:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - user_id
      - name
    OwnRanking:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net_chips:
          type: integer
        rated_matches:
          type: integer
        rating:
          type: number
          format: double
        rank:
          type: integer
          nullable: true
          description: Null with no match that counts. Off the list, where the caller
            would stand.
        user_id:
          type: string
          format: uuid
        name:
          type: string
        on_leaderboard:
          type: boolean
        above:
          type: array
          items:
            $ref: '#/components/schemas/Ranking'
          description: The rows just before the caller's, in the list's order.
        below:
          type: array
          items:
            $ref: '#/components/schemas/Ranking'
          description: The rows just after it.
      required:
      - matches
      - wins
      - draws
      - losses
      - net_chips
      - rated_matches
      - rating
      - rank
      - user_id
      - name
      - on_leaderboard
      - above
      - below
    OwnTransfer:
      type: object
      properties:
        table:
          type: string
          format: uuid
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        started_at:
          type: string
          format: date-time
          description: Of the match.
        kind:
          type: string
          enum:
          - buy_in
          - ante
          - win
          - loss
          - penalty
          - fee
          - bonus
          - post_bet
          - share
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
        turn:
          type: integer
          nullable: true
        seq:
          type: integer
        at:
          type: string
          format: date-time
        net:
          type: integer
          description: '`amount`, or less than 0 if the caller paid. A match''s rows
            add up to its `net`.'
      required:
      - table
      - preset
      - started_at
      - kind
      - from
      - to
      - amount
      - turn
      - seq
      - at
      - net
    OwnTransferPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnTransfer'
      required:
      - next
      - previous
      - results
    OwnTurn:
      type: object
      properties:
        table:
          type: string
          format: uuid
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        started_at:
          type: string
          format: date-time
          description: Of the match.
        raise:
          type: integer
          nullable: true
        number:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        tiebreak:
          type: boolean
        phase:
          type: string
          enum:
          - deal
          - call_ace
          - bet
          - raise
          - done
        posts:
          type: array
          items:
            type: string
          nullable: true
          description: As dealt. Only one while an ace is called early.
        post_values:
          type: array
          items:
            type: integer
          nullable: true
          description: 1 to 14, once both are dealt and any ace is called.
        pack:
          type: integer
        position:
          type: integer
          description: Where in the pack the turn's first card lay, from 0.
        ace_call:
          type: string
          enum:
          - high
          - low
          - null
          nullable: true
        spread:
          type: integer
          nullable: true
          description: How many values lie between the posts.
        bet:
          type: integer
          nullable: true
          description: In Red Dog, the wager.
        direction:
          type: string
          enum:
          - higher
          - lower
          - null
          nullable: true
        post_bet:
          type: integer
          nullable: true
        third:
          type: string
          nullable: true
        third_value:
          type: integer
          nullable: true
        third_position:
          type: integer
          description: 'Where the third card lay, with `dealing: all_first`.'
        multiplier:
          type: integer
          nullable: true
          description: What the stake was multiplied by, in a win or a loss.
        automatic:
          type: boolean
          description: A default move was played.
        deadline:
          type: string
          format: date-time
          nullable: true
        odds:
          allOf:
          - $ref: '#/components/schemas/Odds'
          nullable: true
          description: At a table with `hints`.
        outcome:
          type: string
          enum:
          - win
          - lose
          - post
          - pass
          - no_gap
          - push
          - void
        net:
          type: integer
          description: The seat's change in chips, antes aside.
        chips_after:
          type: integer
        pot_after:
          type: integer
          description: Before any new ante.
        at:
          type: string
          format: date-time
          description: When the turn ended.
        played_odds:
          allOf:
          - $ref: '#/components/schemas/Chances'
          nullable: true
          description: Of the direction or ace call chosen. With none, as in `odds`.
        verdict:
          type: string
          enum:
          - best
          - forced
          - calculated_risk
          - good
          - inaccuracy
          - mistake
          - blunder
          - null
          nullable: true
          description: Of the turn's worst decision. Null if it had none.
        given_up:
          type: number
          format: double
          description: Expected chips lost against the best moves.
      required:
      - table
      - preset
      - started_at
      - raise
      - number
      - round
      - seat
      - tiebreak
      - phase
      - posts
      - post_values
      - pack
      - position
      - ace_call
      - spread
      - bet
      - direction
      - post_bet
      - third
      - third_value
      - multiplier
      - automatic
      - deadline
      - odds
      - outcome
      - net
      - chips_after
      - pot_after
      - at
      - played_odds
      - verdict
      - given_up
      description: '`odds` are those of the turn''s last decision, whether or not
        the table showed them.'
    OwnTurnPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnTurn'
      required:
      - next
      - previous
      - results
    Pack:
      type: object
      properties:
        number:
          type: integer
        remaining:
          type: integer
      required:
      - number
      - remaining
    PackData:
      type: object
      properties:
        pack:
          $ref: '#/components/schemas/Pack'
      required:
      - pack
    PackShuffled:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - pack_shuffled
        data:
          $ref: '#/components/schemas/PackData'
      required:
      - seq
      - at
      - type
      - data
    PasswordRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        old_password:
          type: string
          maxLength: 128
        new_password:
          type: string
          maxLength: 128
      required:
      - new_password
      - old_password
      additionalProperties: false
    Payment:
      type: object
      properties:
        seat:
          type: integer
        amount:
          type: integer
        chips:
          type: integer
          description: The seat's pile afterwards.
      required:
      - seat
      - amount
      - chips
    PaymentsData:
      type: object
      properties:
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
        pot:
          type: integer
      required:
      - payments
      - pot
    Payout:
      type: object
      properties:
        hand:
          type: string
        pays:
          type: integer
          description: To 1.
      required:
      - hand
      - pays
    Pile:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        chips:
          type: integer
      required:
      - number
      - name
      - chips
    PostsDealt:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - posts_dealt
        data:
          $ref: '#/components/schemas/DecisionData'
      required:
      - seq
      - at
      - type
      - data
    PostsWaiting:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - posts_waiting
        data:
          $ref: '#/components/schemas/WaitingPostsData'
      required:
      - seq
      - at
      - type
      - data
    PotShared:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - pot_shared
        data:
          $ref: '#/components/schemas/PaymentsData'
      required:
      - seq
      - at
      - type
      - data
    Preset:
      type: object
      properties:
        name:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        title:
          type: string
        description:
          type: string
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The defaults.
        options:
          type: array
          items:
            $ref: '#/components/schemas/PresetOption'
          description: What goes in a table's `rules`.
        settings:
          type: array
          items:
            $ref: '#/components/schemas/PresetOption'
          description: What goes beside `rules`.
      required:
      - name
      - title
      - description
      - rules
      - options
      - settings
    PresetOption:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        description:
          type: string
        type:
          type: string
          enum:
          - integer
          - boolean
          - choice
        default:
          oneOf:
          - type: boolean
          - type: integer
          - type: string
            nullable: true
        min:
          type: integer
          nullable: true
        max:
          type: integer
          nullable: true
        choices:
          type: array
          items:
            type: string
          nullable: true
        choice_labels:
          type: array
          items:
            type: string
          nullable: true
          description: Each of `choices` in a player's words.
        nullable:
          type: boolean
      required:
      - name
      - label
      - description
      - type
      - default
      - min
      - max
      - choices
      - choice_labels
      - nullable
    PresetPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - next
      - previous
      - results
    PresetRecord:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net_chips:
          type: integer
        rated_matches:
          type: integer
        rating:
          type: number
          format: double
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
      required:
      - matches
      - wins
      - draws
      - losses
      - net_chips
      - rated_matches
      - rating
      - preset
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          enum:
          - invalid
          - malformed
          - not_authenticated
          - bad_credentials
          - not_seated
          - not_host
          - removed
          - permission_denied
          - not_found
          - method_not_allowed
          - not_acceptable
          - request_timeout
          - too_many_tables
          - not_your_turn
          - illegal_action
          - stale_turn
          - table_full
          - already_seated
          - already_started
          - not_playing
          - not_enough_players
          - not_finished
          - request_in_flight
          - too_large
          - unsupported_media_type
          - amount_out_of_range
          - idempotency_key_reused
          - throttled
          - server_error
          - unavailable
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        reason:
          type: string
          description: 'With `not_found`, to someone who had a way in: `removed` or
            `replaced`.'
        min:
          type: integer
          description: With `amount_out_of_range`.
        max:
          type: integer
          description: With `amount_out_of_range`.
      required:
      - type
      - title
      - status
      - code
      - detail
      description: An RFC 9457 problem. Branch on `code`; show `detail`.
    Progress:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net:
          type: integer
        skill:
          type: number
          format: double
        luck:
          type: number
          format: double
        antes_and_fees:
          type: integer
        pot_share:
          type: integer
        verdicts:
          $ref: '#/components/schemas/VerdictCounts'
        decisions:
          type: integer
          description: The caller's own, leaving out the default moves that were played
            for them.
        given_up:
          type: number
          format: double
          description: In those decisions.
        given_up_per_decision:
          type: number
          format: double
          nullable: true
        by_month:
          type: array
          items:
            $ref: '#/components/schemas/MonthFigures'
          description: The earliest first. A month with no match is left out.
        by_spread:
          type: array
          items:
            $ref: '#/components/schemas/SpreadFigures'
        habits:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
          description: Up to three, the costliest first.
        costliest:
          allOf:
          - $ref: '#/components/schemas/Mistake'
          nullable: true
          description: The worst single mistake, whether or not it is a habit.
      required:
      - matches
      - wins
      - draws
      - losses
      - net
      - skill
      - luck
      - antes_and_fees
      - pot_share
      - verdicts
      - decisions
      - given_up
      - given_up_per_decision
      - by_month
      - by_spread
      - habits
      - costliest
    QuickMatchRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        client_seed:
          type: string
          nullable: true
          description: Your own randomness for the shuffle. Send it after you have
            seen the commitment.
          pattern: ^[ -~]{1,64}$(?!\n)
        preset:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          description: |-
            * `dashain` - dashain
            * `acey_deucey` - acey_deucey
            * `red_dog` - red_dog `"dashain"` unless given.
          x-spec-enum-id: 469b8c0c0cb702d1
      additionalProperties: false
    RaiseRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
        amount:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - amount
      additionalProperties: false
    Range:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - min
      - max
    Ranking:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net_chips:
          type: integer
        rated_matches:
          type: integer
        rating:
          type: number
          format: double
        rank:
          type: integer
          description: Equal ratings share one. Those with no rated match share the
            last.
        user_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - matches
      - wins
      - draws
      - losses
      - net_chips
      - rated_matches
      - rating
      - rank
      - user_id
      - name
    RankingPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ranking'
      required:
      - next
      - previous
      - results
    RecoverRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        username:
          type: string
          maxLength: 40
        recovery_code:
          type: string
          maxLength: 100
        new_password:
          type: string
          maxLength: 128
        merge_guest:
          type: boolean
          description: Bring the matches, seats and record of the token's guest along.
      required:
      - new_password
      - recovery_code
      - username
      additionalProperties: false
    RecoveryCodeRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        password:
          type: string
          maxLength: 128
      required:
      - password
      additionalProperties: false
    RedeemRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        code:
          type: string
          maxLength: 100
      required:
      - code
      additionalProperties: false
    RegisterRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          nullable: true
          maxLength: 40
        username:
          type: string
          maxLength: 40
        password:
          type: string
          maxLength: 128
      required:
      - password
      - username
      additionalProperties: false
    RemovedPerson:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - user_id
      - name
    RemovedPersonPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/RemovedPerson'
      required:
      - next
      - previous
      - results
    RenameRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 40
        rename_seats:
          type: boolean
          description: Use the name too at unfinished tables where the seat has another.
        on_leaderboard:
          type: boolean
          description: False keeps the account off the public list.
      additionalProperties: false
    Replay:
      type: object
      properties:
        turn:
          type: integer
        turns:
          type: integer
          description: How many turns are finished.
        round:
          type: integer
        pot:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
        pack:
          type: integer
        cards_seen:
          type: array
          items:
            type: string
          description: Face up since the last shuffle, in order.
        last_turn:
          allOf:
          - $ref: '#/components/schemas/SettledTurn'
          nullable: true
      required:
      - turn
      - turns
      - round
      - pot
      - seats
      - pack
      - cards_seen
      - last_turn
      description: The table just after a turn, before any new ante or the share-out.
    ReplayRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        reason:
          type: string
          description: Everyone who can read the tournament sees it.
          maxLength: 200
      required:
      - reason
      additionalProperties: false
    Result:
      type: object
      properties:
        reason:
          type: string
          enum:
          - rounds
          - agreed
          - pot_empty
          - no_chips
          - players_left
          - abandoned
        winners:
          type: array
          items:
            type: integer
        draw:
          type: boolean
      required:
      - reason
      - winners
      - draw
    ResumeRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        keep_heat:
          type: boolean
          description: Count a heat that most players missed, and do not play it again.
            `false` unless given.
      additionalProperties: false
    Review:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedSeat'
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
      required:
      - seats
      - next
      - previous
      - results
    ReviewedDecision:
      type: object
      properties:
        turn:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        phase:
          type: string
          enum:
          - deal
          - call_ace
          - bet
          - raise
          - done
        posts:
          type: array
          items:
            type: string
          nullable: true
        chips:
          type: integer
        pot:
          type: integer
        automatic:
          type: boolean
        odds:
          allOf:
          - $ref: '#/components/schemas/Odds'
          nullable: true
        played_odds:
          allOf:
          - $ref: '#/components/schemas/Chances'
          nullable: true
          description: Of the direction or ace call chosen. With none, as in `odds`.
        move:
          $ref: '#/components/schemas/Move'
        expected_gain:
          type: number
          format: double
        best_move:
          $ref: '#/components/schemas/Move'
        best_expected_gain:
          type: number
          format: double
        given_up:
          type: number
          format: double
        verdict:
          type: string
          enum:
          - best
          - forced
          - calculated_risk
          - good
          - inaccuracy
          - mistake
          - blunder
        expert_move:
          $ref: '#/components/schemas/Move'
        third:
          type: string
          nullable: true
        outcome:
          type: string
          enum:
          - win
          - lose
          - post
          - pass
          - no_gap
          - push
          - void
        net:
          type: integer
      required:
      - turn
      - round
      - seat
      - phase
      - posts
      - chips
      - pot
      - automatic
      - odds
      - played_odds
      - move
      - expected_gain
      - best_move
      - best_expected_gain
      - given_up
      - verdict
      - expert_move
      - third
      - outcome
      - net
    ReviewedSeat:
      type: object
      properties:
        chips:
          type: integer
        bought_in:
          type: integer
        net:
          type: integer
          description: '`chips`, less `bought_in` and the starting pile.'
        antes_and_fees:
          type: integer
        skill:
          type: number
          format: double
          description: 'What its decisions were worth: the sum of their expected gains.'
        luck:
          type: number
          format: double
          description: What the third cards gave beyond that.
        pot_share:
          type: integer
        given_up:
          type: number
          format: double
          description: Expected chips lost against the best moves.
        piles:
          type: array
          items:
            type: integer
          description: The starting pile, then the pile after every turn of the match.
        number:
          type: integer
        name:
          type: string
      required:
      - chips
      - bought_in
      - net
      - antes_and_fees
      - skill
      - luck
      - pot_share
      - given_up
      - piles
      - number
      - name
      description: '`antes_and_fees`, `skill`, `luck` and `pot_share` add up to `net`.'
    RoleRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        role:
          enum:
          - owner
          - organiser
          - member
          type: string
          x-spec-enum-id: 581f08804c17b565
          description: |-
            `owner` hands the club over, and makes the caller an organiser.

            * `owner` - owner
            * `organiser` - organiser
            * `member` - member
        name:
          type: string
          description: What they are called in this club.
          maxLength: 40
      additionalProperties: false
    RoundData:
      type: object
      properties:
        round:
          type: integer
        dealer:
          type: integer
        tiebreak:
          type: boolean
      required:
      - round
      - dealer
      - tiebreak
    RoundStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - round_started
        data:
          $ref: '#/components/schemas/RoundData'
      required:
      - seq
      - at
      - type
      - data
    RuleOverrides:
      type: object
      description: '`presets/` gives each preset''s own defaults and ranges.'
      properties:
        seats:
          type: integer
          maximum: 12
          minimum: 1
          description: How many play.
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          nullable: true
          description: How many turns each seat gets. With none, play goes on until
            the table agrees to stop.
        starting_chips:
          type: integer
          maximum: 1000000
          minimum: 2
          description: The pile that each seat begins with.
        min_bet:
          type: integer
          maximum: 1000000
          minimum: 1
          description: The least that may be bet, up to the starting chips.
        max_bet:
          type: integer
          maximum: 1000000
          minimum: 1
          nullable: true
          description: The most that may be bet, from the smallest bet up.
        decks:
          type: integer
          maximum: 8
          minimum: 1
          description: How many decks of 52 cards are shuffled together.
        reshuffle:
          enum:
          - when_short
          - every_turn
          - every_round
          type: string
          x-spec-enum-id: f78721ef677e19cf
          description: |-
            Whether the pack is dealt down until it is short, or shuffled for every turn or every round.

            * `when_short` - when_short
            * `every_turn` - every_turn
            * `every_round` - every_round
        short_pack:
          type: integer
          maximum: 52
          minimum: 3
          description: A pack with fewer cards than this is shuffled before a turn.
        first_seat:
          type: integer
          maximum: 11
          minimum: 0
          description: The seat that plays first, counted from 0. The seat before
            it deals.
        rotate_first_turn:
          type: boolean
          description: Each round starts one seat further on.
        ties:
          enum:
          - draw
          - extra_turn
          type: string
          x-spec-enum-id: 15ed3081b1fa5f8b
          description: |-
            Whether a shared top pile is a draw, or the tied seats play one more turn each.

            * `draw` - draw
            * `extra_turn` - extra_turn
        ante:
          type: integer
          maximum: 999999
          minimum: 1
          description: What each seat pays to fill the pot; below the starting chips.
        ante_every_round:
          type: boolean
          description: Antes are paid for every round, not only for the first.
        on_empty_pot:
          enum:
          - ante
          - end
          type: string
          x-spec-enum-id: aaefe4ddf0109110
          description: |-
            Whether everybody antes again or the match ends.

            * `ante` - ante
            * `end` - end
        allow_pass:
          type: boolean
          description: A player may decline to bet.
        half_pot_first_round:
          type: boolean
          description: In the first round a bet is at most half the pot.
        aces:
          enum:
          - high
          - low
          - call
          - call_early
          - call_either
          type: string
          x-spec-enum-id: 681b832a66d22991
          description: |-
            Aces are high or low, or the player calls one: a first ace after seeing the second post or early, or a lone ace in either post.

            * `high` - high
            * `low` - low
            * `call` - call
            * `call_early` - call_early
            * `call_either` - call_either
        pairs:
          enum:
          - pass
          - higher_lower
          type: string
          x-spec-enum-id: b36850b59d07542a
          description: |-
            Whether a pair ends the turn, or the player bets that the next card is higher or lower.

            * `pass` - pass
            * `higher_lower` - higher_lower
        no_gap_fee:
          type: integer
          maximum: 1000000
          minimum: 0
          description: Paid into the pot when nothing lies between the posts; up to
            the starting chips.
        pair_bonus:
          type: integer
          maximum: 1000000
          minimum: 0
          description: Taken from the pot for a pair, which then pays no fee; up to
            the starting chips. Needs pass on pairs.
        on_no_gap:
          enum:
          - end_turn
          - deal_again
          type: string
          x-spec-enum-id: 1f8008936b433dae
          description: |-
            Whether play moves on when nothing lies between the posts, or the same seat is dealt again.

            * `end_turn` - end_turn
            * `deal_again` - deal_again
        post_multiplier:
          type: integer
          maximum: 10
          minimum: 1
          description: Matching a post costs the bet times this.
        ace_post_multiplier:
          type: integer
          maximum: 10
          minimum: 1
          description: Matching an ace costs the bet times this.
        pair_post_multiplier:
          type: integer
          maximum: 10
          minimum: 1
          description: Matching a pair costs the bet times this.
        no_double_penalty:
          type: boolean
          description: Matching a post never costs more than the bet.
        satan_sixes:
          type: boolean
          description: A third six costs six times the bet. Needs higher or lower
            on pairs.
        auto_pot:
          type: boolean
          description: A high ace and a 2 force the largest bet. Not with low aces.
        blind_pot:
          type: boolean
          description: The third card is dealt face down, and discarded unseen if
            nobody bets.
        post_bet:
          type: boolean
          description: A bet may carry a side bet that the third card matches a post.
        post_bet_odds:
          type: integer
          maximum: 50
          minimum: 1
          description: The side bet pays this many to 1. At 10 it favours the player
            by 32% on a fresh pack.
        dealing:
          enum:
          - in_turn
          - all_first
          type: string
          x-spec-enum-id: e49e51e9b508d165
          description: |-
            Whether each seat gets its posts on its turn, or everyone gets theirs face up before the round.

            * `in_turn` - in_turn
            * `all_first` - all_first
        bet_step:
          type: integer
          maximum: 1000000
          minimum: 1
          description: Bets go in multiples of this; up to the starting chips and
            the table limit.
        rebuys:
          type: integer
          maximum: 10
          minimum: 0
          description: How often a seat with no chips gets a new pile, which is taken
            off its result.
      additionalProperties: false
    Rules:
      type: object
      properties:
        seats:
          type: integer
          description: How many play.
        rounds:
          type: integer
          nullable: true
          description: How many turns each seat gets. With none, play goes on until
            the table agrees to stop.
        starting_chips:
          type: integer
          description: The pile that each seat begins with.
        min_bet:
          type: integer
          description: The least that may be bet, up to the starting chips.
        max_bet:
          type: integer
          nullable: true
          description: The most that may be bet, from the smallest bet up.
        decks:
          type: integer
          description: How many decks of 52 cards are shuffled together.
        reshuffle:
          type: string
          enum:
          - when_short
          - every_turn
          - every_round
          description: Whether the pack is dealt down until it is short, or shuffled
            for every turn or every round.
        short_pack:
          type: integer
          description: A pack with fewer cards than this is shuffled before a turn.
        first_seat:
          type: integer
          description: The seat that plays first, counted from 0. The seat before
            it deals.
        rotate_first_turn:
          type: boolean
          description: Each round starts one seat further on.
        ties:
          type: string
          enum:
          - draw
          - extra_turn
          description: Whether a shared top pile is a draw, or the tied seats play
            one more turn each.
        ante:
          type: integer
          description: What each seat pays to fill the pot; below the starting chips.
        ante_every_round:
          type: boolean
          description: Antes are paid for every round, not only for the first.
        on_empty_pot:
          type: string
          enum:
          - ante
          - end
          description: Whether everybody antes again or the match ends.
        allow_pass:
          type: boolean
          description: A player may decline to bet.
        half_pot_first_round:
          type: boolean
          description: In the first round a bet is at most half the pot.
        aces:
          type: string
          enum:
          - high
          - low
          - call
          - call_early
          - call_either
          description: 'Aces are high or low, or the player calls one: a first ace
            after seeing the second post or early, or a lone ace in either post.'
        pairs:
          type: string
          enum:
          - pass
          - higher_lower
          description: Whether a pair ends the turn, or the player bets that the next
            card is higher or lower.
        no_gap_fee:
          type: integer
          description: Paid into the pot when nothing lies between the posts; up to
            the starting chips.
        pair_bonus:
          type: integer
          description: Taken from the pot for a pair, which then pays no fee; up to
            the starting chips. Needs pass on pairs.
        on_no_gap:
          type: string
          enum:
          - end_turn
          - deal_again
          description: Whether play moves on when nothing lies between the posts,
            or the same seat is dealt again.
        post_multiplier:
          type: integer
          description: Matching a post costs the bet times this.
        ace_post_multiplier:
          type: integer
          description: Matching an ace costs the bet times this.
        pair_post_multiplier:
          type: integer
          description: Matching a pair costs the bet times this.
        no_double_penalty:
          type: boolean
          description: Matching a post never costs more than the bet.
        satan_sixes:
          type: boolean
          description: A third six costs six times the bet. Needs higher or lower
            on pairs.
        auto_pot:
          type: boolean
          description: A high ace and a 2 force the largest bet. Not with low aces.
        blind_pot:
          type: boolean
          description: The third card is dealt face down, and discarded unseen if
            nobody bets.
        post_bet:
          type: boolean
          description: A bet may carry a side bet that the third card matches a post.
        post_bet_odds:
          type: integer
          description: The side bet pays this many to 1. At 10 it favours the player
            by 32% on a fresh pack.
        dealing:
          type: string
          enum:
          - in_turn
          - all_first
          description: Whether each seat gets its posts on its turn, or everyone gets
            theirs face up before the round.
        bet_step:
          type: integer
          description: Bets go in multiples of this; up to the starting chips and
            the table limit.
        rebuys:
          type: integer
          description: How often a seat with no chips gets a new pile, which is taken
            off its result.
      required:
      - seats
      - rounds
      - starting_chips
      - min_bet
      - max_bet
      - decks
      - reshuffle
      - short_pack
      - first_seat
      - rotate_first_turn
      - ties
      description: Every option of the table's preset. Red Dog has none of those about
        the pot.
    Scoreboard:
      type: object
      properties:
        reason:
          type: string
          enum:
          - rounds
          - agreed
          - pot_empty
          - no_chips
          - players_left
          - abandoned
        winners:
          type: array
          items:
            type: integer
        draw:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatScore'
        tiebreak:
          type: array
          items:
            type: integer
          description: The seats that were level and played on. Only they could win.
        left_in_pot:
          type: integer
          description: What did not divide among the seats, or all of an abandoned
            match's pot.
      required:
      - reason
      - winners
      - draw
      - seats
      - tiebreak
      - left_in_pot
    Seat:
      type: object
      properties:
        chips:
          type: integer
        bought_in:
          type: integer
          description: The chips bought after the first pile. The winner goes by `chips`
            less this.
        number:
          type: integer
        name:
          type: string
        kind:
          type: string
          enum:
          - player
          - bot
          - local
        user_id:
          type: string
          format: uuid
          nullable: true
        is_host:
          type: boolean
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
          - null
          nullable: true
        status:
          type: string
          enum:
          - in
          - out
          - away
          - left
        wants_to_stop:
          type: boolean
        confirmed:
          type: boolean
          description: False for a person carried into a rematch, until they come.
        removed:
          type: boolean
          description: The host or staff took the seat away; its person did not leave.
        joined_at_turn:
          type: integer
          nullable: true
          description: The turn that was open when a person took over from the computer.
      required:
      - chips
      - bought_in
      - number
      - name
      - kind
      - user_id
      - is_host
      - difficulty
      - status
      - wants_to_stop
      - confirmed
      - removed
      - joined_at_turn
    SeatChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - seat_changed
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - seq
      - at
      - type
      - data
    SeatData:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
      required:
      - seat
    SeatFreed:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - seat_freed
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - seq
      - at
      - type
      - data
    SeatRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        client_seed:
          type: string
          nullable: true
          description: Your own randomness for the shuffle. Send it after you have
            seen the commitment.
          pattern: ^[ -~]{1,64}$(?!\n)
        name:
          type: string
          nullable: true
          description: For this table only; otherwise the account's name.
          maxLength: 40
        kind:
          enum:
          - player
          - bot
          - local
          type: string
          description: |-
            * `player` - player
            * `bot` - bot
            * `local` - local `"player"` unless given.
          x-spec-enum-id: 1cccc514b5499454
        difficulty:
          enum:
          - easy
          - medium
          - hard
          - expert
          - null
          type: string
          description: |-
            * `easy` - easy
            * `medium` - medium
            * `hard` - hard
            * `expert` - expert
          x-spec-enum-id: ba31b65d4dfa19f1
          nullable: true
      additionalProperties: false
    SeatScore:
      type: object
      properties:
        chips:
          type: integer
        bought_in:
          type: integer
          description: The chips bought after the first pile. The winner goes by `chips`
            less this.
        number:
          type: integer
        result:
          type: string
          enum:
          - win
          - draw
          - loss
          - abandoned
          description: Alone against the bank, a win is finishing ahead.
        net:
          type: integer
          description: For a seat that was taken over, since then.
      required:
      - chips
      - bought_in
      - number
      - result
      - net
    SeatTaken:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - seat_taken
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - seq
      - at
      - type
      - data
    SeedRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        client_seed:
          type: string
          description: Your own randomness for the shuffle. Send it after you have
            seen the commitment.
          pattern: ^[ -~]{1,64}$(?!\n)
      required:
      - client_seed
      additionalProperties: false
    Series:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/SeriesMatch'
          description: Oldest first, ending with this table.
        totals:
          type: array
          items:
            $ref: '#/components/schemas/SeriesTotal'
          description: Most wins first, then most chips.
      required:
      - matches
      - totals
    SeriesMatch:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        previous:
          type: string
          format: uuid
          nullable: true
        started_at:
          type: string
          format: date-time
          nullable: true
        finished_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          nullable: true
        voided:
          type: boolean
      required:
      - id
      - name
      - preset
      - status
      - previous
      - started_at
      - finished_at
      - seats
      - result
      - voided
    SeriesTotal:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
          nullable: true
          description: Null for someone who shares another's device.
        name:
          type: string
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        net_chips:
          type: integer
      required:
      - user_id
      - name
      - matches
      - wins
      - draws
      - net_chips
      description: One person's totals over the finished matches in which their seat
        was confirmed, except voided ones.
    Session:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`.'
        user:
          $ref: '#/components/schemas/User'
        recovery_code:
          type: string
          nullable: true
          description: 'Resets a forgotten password. Have the person keep it: it is
            not shown again.'
      required:
      - token
      - user
    SettledTurn:
      type: object
      properties:
        raise:
          type: integer
          nullable: true
        number:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        tiebreak:
          type: boolean
        phase:
          type: string
          enum:
          - deal
          - call_ace
          - bet
          - raise
          - done
        posts:
          type: array
          items:
            type: string
          nullable: true
          description: As dealt. Only one while an ace is called early.
        post_values:
          type: array
          items:
            type: integer
          nullable: true
          description: 1 to 14, once both are dealt and any ace is called.
        pack:
          type: integer
        position:
          type: integer
          description: Where in the pack the turn's first card lay, from 0.
        ace_call:
          type: string
          enum:
          - high
          - low
          - null
          nullable: true
        spread:
          type: integer
          nullable: true
          description: How many values lie between the posts.
        bet:
          type: integer
          nullable: true
          description: In Red Dog, the wager.
        direction:
          type: string
          enum:
          - higher
          - lower
          - null
          nullable: true
        post_bet:
          type: integer
          nullable: true
        third:
          type: string
          nullable: true
        third_value:
          type: integer
          nullable: true
        third_position:
          type: integer
          description: 'Where the third card lay, with `dealing: all_first`.'
        multiplier:
          type: integer
          nullable: true
          description: What the stake was multiplied by, in a win or a loss.
        automatic:
          type: boolean
          description: A default move was played.
        deadline:
          type: string
          format: date-time
          nullable: true
        odds:
          allOf:
          - $ref: '#/components/schemas/Odds'
          nullable: true
          description: At a table with `hints`.
        outcome:
          type: string
          enum:
          - win
          - lose
          - post
          - pass
          - no_gap
          - push
          - void
        net:
          type: integer
          description: The seat's change in chips, antes aside.
        chips_after:
          type: integer
        pot_after:
          type: integer
          description: Before any new ante.
      required:
      - raise
      - number
      - round
      - seat
      - tiebreak
      - phase
      - posts
      - post_values
      - pack
      - position
      - ace_call
      - spread
      - bet
      - direction
      - post_bet
      - third
      - third_value
      - multiplier
      - automatic
      - deadline
      - odds
      - outcome
      - net
      - chips_after
      - pot_after
    SettlementData:
      type: object
      properties:
        pack:
          $ref: '#/components/schemas/Pack'
        turn:
          $ref: '#/components/schemas/SettledTurn'
      required:
      - pack
      - turn
    SpreadFigures:
      type: object
      properties:
        spread:
          type: integer
          description: 0 is a pair.
        decisions:
          type: integer
        bets:
          type: integer
          description: In how many the caller bet, or in Red Dog raised.
        best_bets:
          type: integer
          description: In how many that was best.
        given_up:
          type: number
          format: double
      required:
      - spread
      - decisions
      - bets
      - best_bets
      - given_up
    StartData:
      type: object
      properties:
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
      required:
      - status
      - seats
    StartRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        client_seed:
          type: string
          nullable: true
          description: Your own randomness for the shuffle. Send it after you have
            seen the commitment.
          pattern: ^[ -~]{1,64}$(?!\n)
        fill_with_bots:
          type: boolean
          description: '`true` unless given.'
        drop_unconfirmed:
          type: boolean
          description: First free the seats of those who have not come.
        replace_unconfirmed:
          type: boolean
          description: The same, and seat one computer for each of them.
      additionalProperties: false
    Stats:
      type: object
      properties:
        matches:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        net_chips:
          type: integer
        rated_matches:
          type: integer
        rating:
          type: number
          format: double
        by_preset:
          type: array
          items:
            $ref: '#/components/schemas/PresetRecord'
      required:
      - matches
      - wins
      - draws
      - losses
      - net_chips
      - rated_matches
      - rating
      - by_preset
    StopRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        turn:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          nullable: true
          description: On any other turn the move gets `stale_turn`.
        agree:
          type: boolean
          description: False withdraws the vote. `true` unless given.
        seat:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: One of the caller's seats, to vote for it alone.
      additionalProperties: false
    StreamAddress:
      type: object
      properties:
        url:
          type: string
          format: uri
        expires_at:
          type: string
          format: date-time
      required:
      - url
      - expires_at
    Table:
      type: object
      properties:
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        visibility:
          type: string
          enum:
          - private
          - public
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
        auto_deal:
          type: boolean
        turn_seconds:
          type: integer
          nullable: true
        hints:
          type: boolean
        quick_match:
          type: boolean
        scripted:
          type: boolean
        id:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type: string
          format: uuid
          nullable: true
        host_confirmed:
          type: boolean
          description: While it is false, anyone with a confirmed seat may start.
        host_deadline:
          type: string
          format: date-time
          nullable: true
          description: When a host who has been hurried becomes unconfirmed.
        round:
          type: integer
        dealer:
          type: integer
          nullable: true
        pot:
          type: integer
        pack:
          allOf:
          - $ref: '#/components/schemas/Pack'
          nullable: true
        waiting_posts:
          type: array
          items:
            $ref: '#/components/schemas/WaitingPosts'
          description: 'With `dealing: all_first`: face up, until `deal`.'
        turn:
          allOf:
          - $ref: '#/components/schemas/Turn'
          nullable: true
        legal:
          $ref: '#/components/schemas/Legal'
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          nullable: true
        voided:
          type: boolean
          description: Staff have taken the match out of every record and rating.
        fairness:
          $ref: '#/components/schemas/Fairness'
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a quick match starts by itself.
        rematch:
          type: string
          format: uuid
          nullable: true
        previous:
          type: string
          format: uuid
          nullable: true
          description: The table of which this is the rematch.
        invites_reset_at:
          type: string
          format: date-time
          nullable: true
          description: When the host last closed the earlier ways in.
        created_at:
          type: string
          format: date-time
        version:
          type: integer
          description: The `seq` of the latest event.
        updated_at:
          type: string
          format: date-time
          description: The `at` of the latest event.
        invite_code:
          type: string
          nullable: true
          description: Only members see it.
        my_seats:
          type: array
          items:
            type: integer
          description: Every seat whose moves the caller may make.
        is_host:
          type: boolean
        stream_url:
          type: string
          format: uri
      required:
      - name
      - preset
      - rules
      - visibility
      - difficulty
      - auto_deal
      - turn_seconds
      - hints
      - quick_match
      - scripted
      - id
      - status
      - seats
      - host
      - host_confirmed
      - host_deadline
      - round
      - dealer
      - pot
      - pack
      - waiting_posts
      - turn
      - legal
      - result
      - voided
      - fairness
      - starts_at
      - rematch
      - previous
      - invites_reset_at
      - created_at
      - version
      - updated_at
      - invite_code
      - my_seats
      - is_host
      - stream_url
      description: Draw it, offer what `legal` lists if `turn.seat` is in `my_seats`,
        and follow `stream_url`.
    TableChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - table_changed
        data:
          $ref: '#/components/schemas/TableFields'
      required:
      - seq
      - at
      - type
      - data
    TableCreated:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - table_created
        data:
          $ref: '#/components/schemas/TableFields'
      required:
      - seq
      - at
      - type
      - data
    TableFields:
      type: object
      properties:
        name:
          type: string
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        visibility:
          type: string
          enum:
          - private
          - public
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
        auto_deal:
          type: boolean
        turn_seconds:
          type: integer
          nullable: true
        hints:
          type: boolean
        quick_match:
          type: boolean
        scripted:
          type: boolean
        id:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - finished
          - abandoned
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type: string
          format: uuid
          nullable: true
        host_confirmed:
          type: boolean
          description: While it is false, anyone with a confirmed seat may start.
        host_deadline:
          type: string
          format: date-time
          nullable: true
          description: When a host who has been hurried becomes unconfirmed.
        round:
          type: integer
        dealer:
          type: integer
          nullable: true
        pot:
          type: integer
        pack:
          allOf:
          - $ref: '#/components/schemas/Pack'
          nullable: true
        waiting_posts:
          type: array
          items:
            $ref: '#/components/schemas/WaitingPosts'
          description: 'With `dealing: all_first`: face up, until `deal`.'
        turn:
          allOf:
          - $ref: '#/components/schemas/Turn'
          nullable: true
        legal:
          $ref: '#/components/schemas/Legal'
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          nullable: true
        voided:
          type: boolean
          description: Staff have taken the match out of every record and rating.
        fairness:
          $ref: '#/components/schemas/Fairness'
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a quick match starts by itself.
        rematch:
          type: string
          format: uuid
          nullable: true
        previous:
          type: string
          format: uuid
          nullable: true
          description: The table of which this is the rematch.
        invites_reset_at:
          type: string
          format: date-time
          nullable: true
          description: When the host last closed the earlier ways in.
        created_at:
          type: string
          format: date-time
      description: The fields that changed, named and shaped as in the table.
    TablePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Table'
      required:
      - next
      - previous
      - results
    TableReplay:
      type: object
      properties:
        heat:
          type: integer
          description: For the final, one more than `heats`.
        number:
          type: integer
        table:
          type: string
          format: uuid
          description: The one that was voided.
        reason:
          type: string
      required:
      - heat
      - number
      - table
      - reason
    TableRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        preset:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          description: |-
            `dashain` unless given.

            * `dashain` - dashain
            * `acey_deucey` - acey_deucey
            * `red_dog` - red_dog
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        name:
          type: string
          nullable: true
          maxLength: 60
        visibility:
          enum:
          - private
          - public
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: |-
            `private` unless given.

            * `private` - private
            * `public` - public
        difficulty:
          enum:
          - easy
          - medium
          - hard
          - expert
          type: string
          x-spec-enum-id: ba31b65d4dfa19f1
          description: |-
            For seats that the computer fills; `medium` unless given.

            * `easy` - easy
            * `medium` - medium
            * `hard` - hard
            * `expert` - expert
        auto_deal:
          type: boolean
          description: Deal a person's posts as their turn arrives, in pot games.
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          nullable: true
          description: For each decision. 60 at a public table unless given.
        hints:
          type: boolean
          description: Show the exact odds of each decision.
        quick_match:
          type: boolean
          description: Quick match may seat strangers here; true unless given.
        stacked_cards:
          type: array
          items:
            type: string
          maxItems: 416
          nullable: true
          description: Scripts the top of the first pack, for testing a frontend.
        sit:
          type: boolean
          description: The host takes a seat; true unless given.
        start:
          type: boolean
          description: Fill the seats with computer players and start.
      additionalProperties: false
    Token:
      type: object
      properties:
        id:
          type: string
        current:
          type: boolean
          description: This request came with it.
        user_agent:
          type: string
          description: Of the request that signed in, or the name of the account's
            app.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: To within a day.
        expires_at:
          type: string
          format: date-time
      required:
      - id
      - current
      - user_agent
      - created_at
      - last_used_at
      - expires_at
    TokenPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
      required:
      - next
      - previous
      - results
    Totals:
      type: object
      properties:
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
      required:
      - wins
      - draws
      - losses
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          description: It rises with every change.
        name:
          type: string
        club:
          type: string
          format: uuid
          nullable: true
        organiser:
          allOf:
          - $ref: '#/components/schemas/Organiser'
          nullable: true
          description: In a club, its owner and all its organisers can act as this.
        preset:
          type: string
          enum:
          - dashain
          - acey_deucey
          - red_dog
        rules:
          $ref: '#/components/schemas/Rules'
        heats:
          type: integer
          description: Not counting the final.
        final:
          type: boolean
        turn_seconds:
          type: integer
        break_seconds:
          type: integer
          nullable: true
          description: Null if the organiser starts each heat.
        starts_at:
          type: string
          format: date-time
          nullable: true
        status:
          type: string
          enum:
          - waiting
          - playing
          - break
          - finished
          - cancelled
        heat:
          type: integer
          description: How many heats have been seated, not counting the final.
        final_seated:
          type: boolean
        heats_left:
          type: integer
          description: How many are still to be seated, counting the final and any
            that is repeated.
        paused:
          type: string
          enum:
          - organiser
          - too_few
          - outage
          - restored
          - null
          nullable: true
          description: Why its countdown and clocks are stopped, until `resume/`.
        repeats_heat:
          type: boolean
          description: '`resume/` will play the latest heat again.'
        finished_at:
          type: string
          format: date-time
          nullable: true
          description: When it finished or was cancelled, if that is known.
        ended_by:
          type: string
          enum:
          - organiser
          - staff
          - clean_up
          - null
          nullable: true
          description: Null unless it was ended early or cancelled.
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Winner'
          description: 'Once it is finished: those who rank first, if they played.'
        replays:
          type: array
          items:
            $ref: '#/components/schemas/TableReplay'
        next_heat_at:
          type: string
          format: date-time
          nullable: true
          description: When the next heat, or the first, will be seated by itself.
        entrants:
          type: integer
          description: How many are `entered` or `absent`.
        tables_playing:
          type: integer
          description: How many are yet to be scored.
        tables_scored:
          type: integer
          description: Of all its heats, leaving out any that were voided.
        leaders:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
          description: The first ten rows of `standings/`.
        ranked:
          type: integer
          description: How many rows `standings/` has.
        created_at:
          type: string
          format: date-time
        in_club:
          type: boolean
          description: The caller is a member of its club.
        my_status:
          type: string
          enum:
          - entered
          - absent
          - withdrawn
          - removed
          - null
          nullable: true
        my_situation:
          type: string
          enum:
          - may_enter
          - not_a_member
          - full
          - too_late
          - waiting
          - playing
          - played
          - sitting_out
          - awaiting_final
          - not_in_final
          - finished
          - awaiting_repeat
          - missed_heat
          - missed_final
          - gone_home
          - withdrawn
          - removed
          description: Where the caller stands, and why. The manual explains each.
        my_table:
          type: string
          format: uuid
          nullable: true
          description: The first of `my_tables`.
        my_tables:
          type: array
          items:
            type: string
            format: uuid
          description: Where the caller's device is playing now, the most urgent first.
        shared_entries:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
          description: Those who play on the caller's device, and the caller if they
            play on another's.
        my_standing:
          allOf:
          - $ref: '#/components/schemas/TournamentStanding'
          nullable: true
          description: The caller's row of `standings/`.
        can:
          $ref: '#/components/schemas/TournamentAbilities'
        heat_would_count:
          type: boolean
          nullable: true
          description: 'For an organiser: whether `end/` would now count the heat
            that it cut short, if any.'
        latest_notice:
          type: integer
          description: Follow the caller's notices from after this id, and you miss
            none of their news.
      required:
      - id
      - version
      - name
      - club
      - organiser
      - preset
      - rules
      - heats
      - final
      - turn_seconds
      - break_seconds
      - starts_at
      - status
      - heat
      - final_seated
      - heats_left
      - paused
      - repeats_heat
      - finished_at
      - ended_by
      - winners
      - replays
      - next_heat_at
      - entrants
      - tables_playing
      - tables_scored
      - leaders
      - ranked
      - created_at
      - in_club
      - my_status
      - my_situation
      - my_table
      - my_tables
      - shared_entries
      - my_standing
      - can
      - heat_would_count
      - latest_notice
    TournamentAbilities:
      type: object
      properties:
        enter:
          type: boolean
          description: '`POST entrants/` would enter the caller or bring them back.
            With no token, a guest.'
        withdraw:
          type: boolean
        start:
          type: boolean
        next_heat:
          type: boolean
        pause:
          type: boolean
        resume:
          type: boolean
        replay:
          type: boolean
          description: Any table of the latest heat that has `can_be_replayed`.
        end:
          type: boolean
        cancel:
          type: boolean
        manage:
          type: boolean
          description: Change it, remove entrants and let them back.
      required:
      - enter
      - withdraw
      - start
      - next_heat
      - pause
      - resume
      - replay
      - end
      - cancel
      - manage
    TournamentChange:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 60
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        heats:
          type: integer
          maximum: 20
          minimum: 1
          description: No fewer than have been seated.
        final:
          type: boolean
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
        break_seconds:
          type: integer
          maximum: 1209600
          minimum: 0
          nullable: true
          description: From the end of a heat's last table to the next heat. With
            null, the organiser starts each.
        starts_at:
          type: string
          nullable: true
          description: An ISO 8601 time. With no offset, it is in the club's time
            zone, or else the site's.
      additionalProperties: false
    TournamentPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
      required:
      - next
      - previous
      - results
    TournamentRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        name:
          type: string
          maxLength: 60
        club:
          type: string
          format: uuid
          nullable: true
        preset:
          enum:
          - dashain
          - acey_deucey
          - red_dog
          type: string
          x-spec-enum-id: 469b8c0c0cb702d1
          description: |-
            The club's unless given, or else `dashain`.

            * `dashain` - dashain
            * `acey_deucey` - acey_deucey
            * `red_dog` - red_dog
        rules:
          $ref: '#/components/schemas/RuleOverrides'
        heats:
          type: integer
          maximum: 20
          minimum: 1
          description: Not counting the final. `3` unless given.
        final:
          type: boolean
          description: The best play one last table. `false` unless given.
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          description: For each decision. `30` unless given.
        break_seconds:
          type: integer
          maximum: 1209600
          minimum: 0
          nullable: true
          description: From the end of a heat's last table to the next heat. With
            null, the organiser starts each. `60` unless given.
        starts_at:
          type: string
          nullable: true
          description: An ISO 8601 time. With no offset, it is in the club's time
            zone, or else the site's.
      required:
      - name
      additionalProperties: false
    TournamentStanding:
      type: object
      properties:
        rank:
          type: integer
          description: Those who are level in every way share one.
        user_id:
          type: string
          format: uuid
        name:
          type: string
        points:
          type: number
          format: double
          description: The sum over the heats.
        net_chips:
          type: integer
          description: The sum over the heats.
        status:
          type: string
          enum:
          - entered
          - absent
          - withdrawn
          - removed
        heats:
          type: array
          items:
            $ref: '#/components/schemas/HeatResult'
          description: Only those in which the person was seated.
        final:
          allOf:
          - $ref: '#/components/schemas/HeatResult'
          nullable: true
      required:
      - rank
      - user_id
      - name
      - points
      - net_chips
      - status
      - heats
      - final
    TournamentStandingPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
      required:
      - next
      - previous
      - results
    Transfer:
      type: object
      properties:
        kind:
          type: string
          enum:
          - buy_in
          - ante
          - win
          - loss
          - penalty
          - fee
          - bonus
          - post_bet
          - share
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
        turn:
          type: integer
          nullable: true
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - kind
      - from
      - to
      - amount
      - turn
      - seq
      - at
      description: Accounts are `house`, `pot`, `bank` and `seat:N`.
    TransferPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
      required:
      - next
      - previous
      - results
    Turn:
      type: object
      properties:
        raise:
          type: integer
          nullable: true
        number:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        tiebreak:
          type: boolean
        phase:
          type: string
          enum:
          - deal
          - call_ace
          - bet
          - raise
          - done
        posts:
          type: array
          items:
            type: string
          nullable: true
          description: As dealt. Only one while an ace is called early.
        post_values:
          type: array
          items:
            type: integer
          nullable: true
          description: 1 to 14, once both are dealt and any ace is called.
        pack:
          type: integer
        position:
          type: integer
          description: Where in the pack the turn's first card lay, from 0.
        ace_call:
          type: string
          enum:
          - high
          - low
          - null
          nullable: true
        spread:
          type: integer
          nullable: true
          description: How many values lie between the posts.
        bet:
          type: integer
          nullable: true
          description: In Red Dog, the wager.
        direction:
          type: string
          enum:
          - higher
          - lower
          - null
          nullable: true
        post_bet:
          type: integer
          nullable: true
        third:
          type: string
          nullable: true
        third_value:
          type: integer
          nullable: true
        third_position:
          type: integer
          description: 'Where the third card lay, with `dealing: all_first`.'
        multiplier:
          type: integer
          nullable: true
          description: What the stake was multiplied by, in a win or a loss.
        automatic:
          type: boolean
          description: A default move was played.
        deadline:
          type: string
          format: date-time
          nullable: true
        odds:
          allOf:
          - $ref: '#/components/schemas/Odds'
          nullable: true
          description: At a table with `hints`.
        outcome:
          type: string
          enum:
          - win
          - lose
          - post
          - pass
          - no_gap
          - push
          - void
          - null
          nullable: true
        net:
          type: integer
          nullable: true
        chips_after:
          type: integer
          nullable: true
        pot_after:
          type: integer
          nullable: true
        payout:
          type: integer
          description: 'While a Red Dog raise is open: a win pays this many to 1.'
      required:
      - raise
      - number
      - round
      - seat
      - tiebreak
      - phase
      - posts
      - post_values
      - pack
      - position
      - ace_call
      - spread
      - bet
      - direction
      - post_bet
      - third
      - third_value
      - multiplier
      - automatic
      - deadline
      - odds
      - outcome
      - net
      - chips_after
      - pot_after
    TurnPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/SettledTurn'
      required:
      - next
      - previous
      - results
    TurnSettled:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - turn_settled
        data:
          $ref: '#/components/schemas/SettlementData'
      required:
      - seq
      - at
      - type
      - data
    TurnStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - turn_started
        data:
          $ref: '#/components/schemas/DecisionData'
      required:
      - seq
      - at
      - type
      - data
    User:
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
          nullable: true
        name:
          type: string
        name_is_made_up:
          type: boolean
          description: The server chose the name, so you may ask for one.
        name_locked:
          type: boolean
          description: Staff have set the name, and no other may be used.
        is_guest:
          type: boolean
        on_leaderboard:
          type: boolean
      required:
      - id
      - username
      - name
      - name_is_made_up
      - name_locked
      - is_guest
      - on_leaderboard
    VerdictCounts:
      type: object
      properties:
        best:
          type: integer
        forced:
          type: integer
        calculated_risk:
          type: integer
        good:
          type: integer
        inaccuracy:
          type: integer
        mistake:
          type: integer
        blunder:
          type: integer
      required:
      - best
      - forced
      - calculated_risk
      - good
      - inaccuracy
      - mistake
      - blunder
      description: How many turns got each verdict.
    Viewer:
      type: object
      properties:
        role:
          type: string
          description: '`player` with a seat, `host` with none, `watcher`, or else
            `visitor`.'
        lost_seat:
          type: string
          nullable: true
          description: 'Why the caller''s seat there is gone: `left`, `removed` or
            `started_without`.'
        banned:
          type: boolean
          description: The caller was removed from the series, and has not been let
            back.
        invite_code:
          type: string
          nullable: true
          description: A code that the caller has had before, and that still admits
            them.
        invite_is_current:
          type: boolean
          description: '`invite_code` admits newcomers too, so it can be passed on.'
        rematch:
          allOf:
          - $ref: '#/components/schemas/NextTable'
          nullable: true
          description: The series' newest table, if it is a later one and open to
            the caller.
        kept_by:
          type: string
          nullable: true
          description: The label of the app that keeps the table, such as `club:{id}`.
        absent_sharers:
          type: array
          items:
            type: string
          description: Who has played on the caller's device, and may be given a `local`
            seat.
        can:
          $ref: '#/components/schemas/Abilities'
      required:
      - role
      - lost_seat
      - banned
      - invite_code
      - invite_is_current
      - rematch
      - kept_by
      - absent_sharers
      - can
    WaitingPosts:
      type: object
      properties:
        seat:
          type: integer
        posts:
          type: array
          items:
            type: string
        position:
          type: integer
          description: Where in the pack the first lay, from 0.
      required:
      - seat
      - posts
      - position
    WaitingPostsData:
      type: object
      properties:
        pack:
          $ref: '#/components/schemas/Pack'
        waiting_posts:
          type: array
          items:
            $ref: '#/components/schemas/WaitingPosts'
      required:
      - pack
      - waiting_posts
    WatchTournamentRequest:
      type: object
      description: Refuses an unknown field by name, and suggests the nearest known
        one. An unset field counts as left out.
      properties:
        code:
          type: string
          description: The last part of the tournament's link.
          maxLength: 100
      additionalProperties: false
    Watcher:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - user_id
      - name
    WatcherPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Watcher'
      required:
      - next
      - previous
      - results
    Winner:
      type: object
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - user_id
      - name
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
tags:
- name: accounts
- name: tables
- name: moves
- name: seats
- name: live
- name: history
- name: records
- name: clubs
- name: tournaments
