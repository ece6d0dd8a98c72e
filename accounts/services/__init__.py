"""Every write to an account or an app."""

from accounts.services.apps import (
    create_app,
    resume_webhook,
    revoke_app,
    rotate_key,
    rotate_webhook_secret,
    sign_in_external,
)
from accounts.services.lifecycle import (
    create_guest,
    create_guest_without_token,
    deactivate,
    delete_account,
    drop_expired,
    reactivate,
    register,
    rename,
    set_name_locked,
    set_on_leaderboard,
    use_name_everywhere,
)
from accounts.services.locks import lock_account, lock_accounts, lock_open_accounts
from accounts.services.login_links import create_login_link, find_login_link, login_code, redeem_login_link
from accounts.services.names import (
    DELETED_NAME,
    remember_name,
    require_free_to_take,
    wipe_from_staff_log,
    without_names,
)
from accounts.services.passwords import (
    WrongPassword,
    change_password,
    issue_recovery_code,
    recovery_code_again,
    replace_recovery_code,
    require_password,
)
from accounts.services.signing_in import recover, sign_in
from accounts.services.tokens import end_token, issue_token, sign_out, token_for_this_request
