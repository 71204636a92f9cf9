#!lua flags=allow-oom
-- uses: caller limit
authenticate()
spend(keys.advice_limit, 'too_much_advice')
