/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var G=class extends Error{constructor(e,o,n){super(n),this.status=e,this.code=o}},Vt=t=>t instanceof Blob||typeof t=="string";function io(t){return t===void 0?{}:Vt(t)?{body:t}:{headers:{"Content-Type":"application/json"},body:JSON.stringify(t)}}async function W(t,e,o,n=Vt(o)?12e4:8e3){let s,r;try{let u=AbortSignal.timeout(n);s=await fetch(e,{method:t,cache:"no-store",signal:u,...io(o)});let c=await s.text();r=s.headers.get("Content-Type")?.includes("json")?JSON.parse(c):null}catch{throw new G(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return r;let{code:a="failed",message:l=`The box answered ${s.status}.`}=r?.error??{};throw new G(s.status,a,l)}var j=t=>W("GET",t);var qt=(t,e)=>W("PUT",t,e),zt=(t,e)=>W("POST",t,e);function Kt(t,e={},o=8e3){return W("POST","/api/commands",{request_id:lo(),...e,type:t},o)}function lo(){let t=crypto.getRandomValues(new Uint8Array(16));return Array.from(t,e=>e.toString(16).padStart(2,"0")).join("")}var co=JSON.parse(document.getElementById("preloaded").textContent),V=t=>co[t]??null,Zt=t=>[...t.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(e=>e.getAttribute("src")??e.getAttribute("href")).join(),uo=Zt(document);async function Jt(){let t=await fetch(location.pathname).then(e=>e.ok&&e.text()).catch(()=>null);t&&Zt(new DOMParser().parseFromString(t,"text/html"))!==uo&&location.reload()}var Xt=function(t,e,o,n){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],l=e[r]?(e[0]|=a?1:2,o[e[r++]]):e[++r];a===3?n[0]=l:a===4?n[1]=Object.assign(n[1]||{},l):a===5?(n[1]=n[1]||{})[e[++r]]=l:a===6?n[1][e[++r]]+=l+"":a?(s=t.apply(l,Xt(t,l,o,["",null])),n.push(s),l[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):n.push(l)}return n},Yt=new Map;function Qt(t){var e=Yt.get(this);return e||(e=new Map,Yt.set(this,e)),(e=Xt(this,e.get(t)||(e.set(t,e=(function(o){for(var n,s,r=1,a="",l="",u=[0],c=function(i){r===1&&(i||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,i,a):r===3&&(i||a)?(u.push(3,i,a),r=2):r===2&&a==="..."&&i?u.push(4,i,0):r===2&&a&&!i?u.push(5,0,!0,a):r>=5&&((a||!i&&r===5)&&(u.push(r,0,a,s),r=6),i&&(u.push(r,i,0,s),r=6)),a=""},_=0;_<o.length;_++){_&&(r===1&&c(),c(_));for(var f=0;f<o[_].length;f++)n=o[_][f],r===1?n==="<"?(c(),u=[u],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:l?n===l?l="":a+=n:n==='"'||n==="'"?l=n:n===">"?(c(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[_][f+1]===">")?(c(),r===3&&(u=u[0]),r=u,(u=u[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(c(),r=2):a+=n),r===3&&a==="!--"&&(r=4,u=u[0])}return c(),u})(t)),e),arguments,[])).length>1?e:e[0]}var Q,v,re,_o,C,te,se,ae,bt,z,H,ie,xt,wt,kt,fo,J={},Y=[],po=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,tt=Array.isArray;function E(t,e){for(var o in e)t[o]=e[o];return t}function Tt(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function St(t,e,o){var n,s,r,a={};for(r in e)r=="key"?n=e[r]:r=="ref"?s=e[r]:a[r]=e[r];if(arguments.length>2&&(a.children=arguments.length>3?Q.call(arguments,2):o),typeof t=="function"&&t.defaultProps!=null)for(r in t.defaultProps)a[r]===void 0&&(a[r]=t.defaultProps[r]);return K(t,a,n,s,null)}function K(t,e,o,n,s){var r={type:t,props:e,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++re,__i:-1,__u:0};return s==null&&v.vnode!=null&&v.vnode(r),r}function et(t){return t.children}function Z(t,e){this.props=t,this.context=e}function A(t,e){if(e==null)return t.__?A(t.__,t.__i+1):null;for(var o;e<t.__k.length;e++)if((o=t.__k[e])!=null&&o.__e!=null)return o.__e;return typeof t.type=="function"?A(t):null}function ho(t){if(t.__P&&t.__d){var e=t.__v,o=e.__e,n=[],s=[],r=E({},e);r.__v=e.__v+1,v.vnode&&v.vnode(r),Mt(t.__P,r,e,t.__n,t.__P.namespaceURI,32&e.__u?[o]:null,n,o??A(e),!!(32&e.__u),s),r.__v=e.__v,r.__.__k[r.__i]=r,fe(n,r,s),e.__e=e.__=null,r.__e!=o&&le(r)}}function le(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),le(t)}function ee(t){(!t.__d&&(t.__d=!0)&&C.push(t)&&!X.__r++||te!=v.debounceRendering)&&((te=v.debounceRendering)||se)(X)}function X(){try{for(var t,e=1;C.length;)C.length>e&&C.sort(ae),t=C.shift(),e=C.length,ho(t)}finally{C.length=X.__r=0}}function ce(t,e,o,n,s,r,a,l,u,c,_){var f,i,p,m,$,g,y=n&&n.__k||Y,h=e.length;for(u=mo(o,e,y,u,h),f=0;f<h;f++)(p=o.__k[f])!=null&&(i=p.__i!=-1&&y[p.__i]||J,p.__i=f,g=Mt(t,p,i,s,r,a,l,u,c,_),m=p.__e,p.ref&&i.ref!=p.ref&&(i.ref&&Et(i.ref,null,p),_.push(p.ref,p.__c||m,p)),$==null&&m!=null&&($=m),4&p.__u?(u=ue(p,u,t),i.__e&&(i.__e=null)):typeof p.type=="function"&&g!==void 0?u=g:m&&(u=m.nextSibling),p.__u&=-7);return o.__e=$,u}function mo(t,e,o,n,s){var r,a,l,u,c,_=o.length,f=_,i=0;for(t.__k=new Array(s),r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=t.__k[r]=K(null,a,null,null,null):tt(a)?a=t.__k[r]=K(et,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=t.__k[r]=K(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):t.__k[r]=a,u=r+i,a.__=t,a.__b=t.__b+1,l=null,(c=a.__i=$o(a,o,u,f))!=-1&&(f--,(l=o[c])&&(l.__u|=2)),l==null||l.__v==null?(c==-1&&(s>_?i--:s<_&&i++),typeof a.type!="function"&&(a.__u|=4)):c!=u&&(c==u-1?i--:c==u+1?i++:(c>u?i--:i++,a.__u|=4))):t.__k[r]=null;if(f)for(r=0;r<_;r++)(l=o[r])!=null&&(2&l.__u)==0&&(l.__e==n&&(n=A(l)),de(l,l));return n}function ue(t,e,o){var n,s;if(typeof t.type=="function"){for(n=t.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=t,e=ue(n[s],e,o));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=A(t)),e=o.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function $o(t,e,o,n){var s,r,a,l=t.key,u=t.type,c=e[o],_=c!=null&&(2&c.__u)==0;if(c===null&&l==null||_&&l==c.key&&u==c.type)return o;if(n>(_?1:0)){for(s=o-1,r=o+1;s>=0||r<e.length;)if((c=e[a=s>=0?s--:r++])!=null&&(2&c.__u)==0&&l==c.key&&u==c.type)return a}return-1}function oe(t,e,o){e[0]=="-"?t.setProperty(e,o??""):t[e]=o==null?"":typeof o!="number"||po.test(e)?o:o+"px"}function q(t,e,o,n,s){var r,a;t:if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)o&&e in o||oe(t.style,e,"");if(o)for(e in o)n&&o[e]==n[e]||oe(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(ie,"$1")),a=e.toLowerCase(),e=a in t||e=="onFocusOut"||e=="onFocusIn"?a.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+r]=o,o?n?o[H]=n[H]:(o[H]=xt,t.addEventListener(e,r?kt:wt,r)):t.removeEventListener(e,r?kt:wt,r);else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=o??"";break t}catch{}typeof o=="function"||(o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o))}}function ne(t){return function(e){if(this.l){var o=this.l[e.type+t];if(e[z]==null)e[z]=xt++;else if(e[z]<o[H])return;return o(v.event?v.event(e):e)}}}function Mt(t,e,o,n,s,r,a,l,u,c){var _,f,i,p,m,$,g,y,h,S,R,P,U,jt,B,yt,M=e.type;if(e.constructor!==void 0)return null;128&o.__u&&(u=!!(32&o.__u),r=[l=e.__e=o.__e]),(_=v.__b)&&_(e);t:if(typeof M=="function"){f=a.length;try{if(h=e.props,S=M.prototype&&M.prototype.render,R=(_=M.contextType)&&n[_.__c],P=_?R?R.props.value:_.__:n,o.__c?y=(i=e.__c=o.__c).__=i.__E:(S?e.__c=i=new M(h,P):(e.__c=i=new Z(h,P),i.constructor=M,i.render=vo),R&&R.sub(i),i.state||(i.state={}),i.__n=n,p=i.__d=!0,i.__h=[],i._sb=[]),S&&i.__s==null&&(i.__s=i.state),S&&M.getDerivedStateFromProps!=null&&(i.__s==i.state&&(i.__s=E({},i.__s)),E(i.__s,M.getDerivedStateFromProps(h,i.__s))),m=i.props,$=i.state,i.__v=e,p)S&&M.getDerivedStateFromProps==null&&i.componentWillMount!=null&&i.componentWillMount(),S&&i.componentDidMount!=null&&i.__h.push(i.componentDidMount);else{if(S&&M.getDerivedStateFromProps==null&&h!==m&&i.componentWillReceiveProps!=null&&i.componentWillReceiveProps(h,P),e.__v==o.__v||!i.__e&&i.shouldComponentUpdate!=null&&i.shouldComponentUpdate(h,i.__s,P)===!1){e.__v!=o.__v&&(i.props=h,i.state=i.__s,i.__d=!1),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(N){N&&(N.__=e)}),Y.push.apply(i.__h,i._sb),i._sb=[],i.__h.length&&a.push(i),l=A(o);break t}i.componentWillUpdate!=null&&i.componentWillUpdate(h,i.__s,P),S&&i.componentDidUpdate!=null&&i.__h.push(function(){i.componentDidUpdate(m,$,g)})}if(i.context=P,i.props=h,i.__P=t,i.__e=!1,U=v.__r,jt=0,S)i.state=i.__s,i.__d=!1,U&&U(e),_=i.render(i.props,i.state,i.context),Y.push.apply(i.__h,i._sb),i._sb=[];else do i.__d=!1,U&&U(e),_=i.render(i.props,i.state,i.context),i.state=i.__s;while(i.__d&&++jt<25);i.state=i.__s,i.getChildContext!=null&&(n=E(E({},n),i.getChildContext())),S&&!p&&i.getSnapshotBeforeUpdate!=null&&(g=i.getSnapshotBeforeUpdate(m,$)),B=_!=null&&_.type===et&&_.key==null?pe(_.props.children):_,l=ce(t,tt(B)?B:[B],e,o,n,s,r,a,l,u,c),i.base=e.__e,e.__u&=-161,i.__h.length&&a.push(i),y&&(i.__E=i.__=null)}catch(N){if(a.length=f,e.__v=null,u||r!=null){if(N.then){for(e.__u|=u?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),e.__e=l}else if(r!=null)for(yt=r.length;yt--;)Tt(r[yt])}else e.__e=o.__e;e.__k==null&&(e.__k=o.__k||[]),N.then||_e(e),v.__e(N,e,o)}}else r==null&&e.__v==o.__v?(e.__k=o.__k,e.__e=o.__e):l=e.__e=go(o.__e,e,o,n,s,r,a,u,c);return(_=v.diffed)&&_(e),128&e.__u?void 0:l}function _e(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(_e))}function fe(t,e,o){for(var n=0;n<o.length;n++)Et(o[n],o[++n],o[++n]);v.__c&&v.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){v.__e(r,s.__v)}})}function pe(t){return typeof t!="object"||t==null||t.__b>0?t:tt(t)?t.map(pe):t.constructor!==void 0?null:E({},t)}function go(t,e,o,n,s,r,a,l,u){var c,_,f,i,p,m,$,g=o.props||J,y=e.props,h=e.type;if(h=="svg"?s="http://www.w3.org/2000/svg":h=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(c=0;c<r.length;c++)if((p=r[c])&&"setAttribute"in p==!!h&&(h?p.localName==h:p.nodeType==3)){t=p,r[c]=null;break}}if(t==null){if(h==null)return document.createTextNode(y);t=document.createElementNS(s,h,y.is&&y),l&&(v.__m&&v.__m(e,r),l=!1),r=null}if(h==null)g===y||l&&t.data==y||(t.data=y);else{if(r=h=="textarea"&&y.defaultValue!=null?null:r&&Q.call(t.childNodes),!l&&r!=null)for(g={},c=0;c<t.attributes.length;c++)g[(p=t.attributes[c]).name]=p.value;for(c in g)p=g[c],c=="dangerouslySetInnerHTML"?f=p:c=="children"||c in y||c=="value"&&"defaultValue"in y||c=="checked"&&"defaultChecked"in y||q(t,c,null,p,s);for(c in y)p=y[c],c=="children"?i=p:c=="dangerouslySetInnerHTML"?_=p:c=="value"?m=p:c=="checked"?$=p:l&&typeof p!="function"||g[c]===p||q(t,c,p,g[c],s);if(_)l||f&&(_.__html==f.__html||_.__html==t.innerHTML)||(t.innerHTML=_.__html),e.__k=[];else if(f&&(t.innerHTML=""),ce(e.type=="template"?t.content:t,tt(i)?i:[i],e,o,n,h=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:o.__k&&A(o,0),l,u),r!=null)for(c=r.length;c--;)Tt(r[c]);l&&h!="textarea"||(c="value",h=="progress"&&m==null?t.removeAttribute("value"):m!=null&&(m!==t[c]||h=="progress"&&!m||h=="option"&&m!=g[c])&&q(t,c,m,g[c],s),c="checked",$!=null&&$!=t[c]&&q(t,c,$,g[c],s))}return t}function Et(t,e,o){try{if(typeof t=="function"){var n=typeof t.__u=="function";n&&t.__u(),n&&e==null||(t.__u=t(e))}else t.current=e}catch(s){v.__e(s,o)}}function de(t,e,o){var n,s;if(v.unmount&&v.unmount(t),(n=t.ref)&&(n.current&&n.current!=t.__e||Et(n,null,e)),(n=t.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(r){v.__e(r,e)}n.base=n.__P=n.__n=null}if(n=t.__k)for(s=0;s<n.length;s++)n[s]&&de(n[s],e,o||typeof t.type!="function");o||Tt(t.__e),t.__c=t.__=t.__e=void 0}function vo(t,e,o){return this.constructor(t,o)}function he(t,e,o){var n,s,r,a;e==document&&(e=document.documentElement),v.__&&v.__(t,e),s=(n=typeof o=="function")?null:o&&o.__k||e.__k,r=[],a=[],Mt(e,t=(!n&&o||e).__k=St(et,null,[t]),s||J,J,e.namespaceURI,!n&&o?[o]:s?null:e.firstChild?Q.call(e.childNodes):null,r,!n&&o?o:s?s.__e:e.firstChild,n,a),fe(r,t,a),t.props.children=null}Q=Y.slice,v={__e:function(t,e,o,n){for(var s,r,a;e=e.__;)if((s=e.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(t)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(t,n||{}),a=s.__d),a)return s.__E=s}catch(l){t=l}throw t}},re=0,_o=function(t){return t!=null&&t.constructor===void 0},Z.prototype.setState=function(t,e){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=E({},this.state),typeof t=="function"&&(t=t(E({},o),this.props)),t&&E(o,t),t!=null&&this.__v&&(e&&this._sb.push(e),ee(this))},Z.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),ee(this))},Z.prototype.render=et,C=[],se=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ae=function(t,e){return t.__v.__b-e.__v.__b},X.__r=0,bt=Math.random().toString(8),z="__d"+bt,H="__a"+bt,ie=/(PointerCapture)$|Capture$/i,xt=0,wt=ne(!1),kt=ne(!0),fo=0;var D,b,Ct,me,nt=0,xe=[],w=v,$e=w.__b,ge=w.__r,ve=w.diffed,ye=w.__c,be=w.unmount,we=w.__;function rt(t,e){w.__h&&w.__h(b,t,nt||e),nt=0;var o=b.__H||(b.__H={__:[],__h:[]});return t>=o.__.length&&o.__.push({}),o.__[t]}function x(t){return nt=1,yo(Te,t)}function yo(t,e,o){var n=rt(D++,2);if(n.t=t,!n.__c&&(n.__=[o?o(e):Te(void 0,e),function(l){var u=n.__N?n.__N[0]:n.__[0],c=n.t(u,l);u!==c&&(n.__N=[c,n.__[1]],n.__c.setState({}))}],n.__c=b,!b.__f)){var s=function(l,u,c){if(!n.__c.__H)return!0;var _=!1,f=n.__c.props!==l;if(n.__c.__H.__.some(function(p){if(p.__N){_=!0;var m=p.__[0];p.__=p.__N,p.__N=void 0,m!==p.__[0]&&(f=!0)}}),r){var i=r.call(this,l,u,c);return _?i||f:i}return!_||f};b.__f=!0;var r=b.shouldComponentUpdate,a=b.componentWillUpdate;b.componentWillUpdate=function(l,u,c){if(this.__e){var _=r;r=void 0,s(l,u,c),r=_}a&&a.call(this,l,u,c)},b.shouldComponentUpdate=s}return n.__N||n.__}function L(t,e){var o=rt(D++,3);!w.__s&&At(o.__H,e)&&(o.__=t,o.u=e,b.__H.__h.push(o))}function st(t,e){var o=rt(D++,4);!w.__s&&At(o.__H,e)&&(o.__=t,o.u=e,b.__h.push(o))}function k(t){return nt=5,O(function(){return{current:t}},[])}function O(t,e){var o=rt(D++,7);return At(o.__H,e)&&(o.__=t(),o.__H=e,o.__h=t),o.__}function bo(){for(var t;t=xe.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(ot),e.__h.some(Pt),e.__h=[]}catch(o){e.__h=[],w.__e(o,t.__v)}}}w.__b=function(t){b=null,$e&&$e(t)},w.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),we&&we(t,e)},w.__r=function(t){ge&&ge(t),D=0;var e=(b=t.__c).__H;e&&(Ct===b?(e.__h=[],b.__h=[],e.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(e.__h.some(ot),e.__h.some(Pt),e.__h=[],D=0)),Ct=b},w.diffed=function(t){ve&&ve(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(xe.push(e)!==1&&me===w.requestAnimationFrame||((me=w.requestAnimationFrame)||wo)(bo)),e.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Ct=b=null},w.__c=function(t,e){e.some(function(o){try{o.__h.some(ot),o.__h=o.__h.filter(function(n){return!n.__||Pt(n)})}catch(n){e.some(function(s){s.__h&&(s.__h=[])}),e=[],w.__e(n,o.__v)}}),ye&&ye(t,e)},w.unmount=function(t){be&&be(t);var e,o=t.__c;o&&o.__H&&(o.__H.__.some(function(n){try{ot(n)}catch(s){e=s}}),o.__H=void 0,e&&w.__e(e,o.__v))};var ke=typeof requestAnimationFrame=="function";function wo(t){var e,o=function(){clearTimeout(n),ke&&cancelAnimationFrame(e),setTimeout(t)},n=setTimeout(o,35);ke&&(e=requestAnimationFrame(o))}function ot(t){var e=b,o=t.__c;typeof o=="function"&&(t.__c=void 0,o()),b=e}function Pt(t){var e=b;t.__c=t.__(),b=e}function At(t,e){return!t||t.length!==e.length||e.some(function(o,n){return o!==t[n]})}function Te(t,e){return typeof e=="function"?e(t):e}var d=Qt.bind(St);var Se=250,ko=3e3,Me=1500,xo=8e3,To=2e4;function Lt(t,{onMessage:e,onStatus:o=()=>{},probe:n}){let s=null,r=[],a=Se,l=0,u=($,g)=>r.push(setTimeout(g,$));function c(){r.forEach(clearTimeout),r=[]}function _(){l+=1,c(),s&&(s.onopen=s.onmessage=s.onclose=null,s.close(),s=null)}function f(){_(),s=new WebSocket(location.origin.replace(/^http/,"ws")+t),u(Me,()=>l>1&&o("offline")),u(xo,i),s.onopen=()=>{c(),r.push(setInterval(()=>s.send(new Uint8Array(1)),To)),a=Se,o("live"),l>1&&Jt()},s.onmessage=$=>e(JSON.parse($.data)),s.onclose=i}async function i(){_();let $=l;u(Me,()=>o("offline"));let g=n&&await j(n).then(()=>!1,y=>y.status===401);$===l&&(c(),o(g?"unpaired":"offline"),!g&&(u(a,f),a=Math.min(a*2,ko)))}let p=new AbortController,m=($,g)=>addEventListener($,g,{signal:p.signal});return m("visibilitychange",()=>document.hidden||f()),m("pageshow",$=>$.persisted&&f()),m("online",f),m("offline",f),m("focus",()=>s||f()),f(),{send($){return s?.readyState!==WebSocket.OPEN?!1:(s.send(JSON.stringify($)),!0)},reopen:f,close(){p.abort(),_()}}}function at(t,e){let[o,n]=x(V(t)),[s,r]=x("connecting");return L(()=>Lt(t,{onMessage:n,onStatus:r,probe:e}).close,[t,e]),{view:o,status:s}}function Ee(t){try{return JSON.parse(localStorage.getItem(`tensionclock.${t}`))}catch{return null}}function Ce(t,e){try{return localStorage.setItem(`tensionclock.${t}`,JSON.stringify(e)),!0}catch{return!1}}var So=1e3,it=class{#o=new Map;#t=null;#n=null;#e;#r;constructor(e,{muted:o=!1}={}){this.#r=`${e}.muted`,this.#e=Ee(this.#r)??o;for(let n of["mousedown","pointerup","keydown","click"])addEventListener(n,()=>this.#e||this.wake(),{capture:!0})}get muted(){return this.#e}set muted(e){this.#e=e,e||this.wake(),this.#n&&(this.#n.gain.value=e?0:1),Ce(this.#r,e)}wake(){this.#t||(this.#t=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#t,{gain:this.#e?0:1}),this.#n.connect(this.#t.destination)),this.#t.state!=="running"&&this.#t.resume().catch(()=>{})}load(e){if(!this.#o.has(e)){let o=fetch(`/sounds/${encodeURIComponent(e)}.wav`).then(n=>n.arrayBuffer()).then(n=>new OfflineAudioContext(1,1,48e3).decodeAudioData(n)).catch(()=>(this.#o.delete(e),null));this.#o.set(e,o)}return this.#o.get(e)}async play(e,o=100){if(this.#e||!this.#t)return;let n=performance.now(),[s]=await Promise.all([this.load(e),this.#t.resume().catch(()=>{})]);if(!s||performance.now()-n>So)return;let r=new AudioBufferSourceNode(this.#t,{buffer:s});r.connect(new GainNode(this.#t,{gain:o/100})).connect(this.#n),r.start()}};var Mo=(t,e,o=`${e}s`)=>`${t.toLocaleString("en")} ${t===1?e:o}`,lt=(t,e,o=`${e}s`)=>t?Mo(t,e,o):`No ${o}`,Nt=t=>lt(t,"die","dice");var Pe=t=>`${Math.round(t*100)}%`;function Eo({sank:t,overflowed:e}){return t?e?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":e?"The Vessel has overflowed.":""}function Ae(t){return t?`Overflow. ${`The water is ${Pe(t.water)} of the way to the rim, and the Boat ${Pe(t.boat)} of the way to sinking.`} ${Eo(t)}`.trim():"Overflow. No game yet."}var Le=t=>t.filter(Boolean).map(e=>/[.!?…]$/.test(e)?e:`${e}.`).join(" "),Dt=t=>t.mode==="overflow"?Ae(t.overflow):Le([t.label,t.detail,Nt(t.dice),t.paused&&"Paused"]),Ne=t=>Le(t.news.items.map(e=>e.text).filter(e=>e!==t.label));var F=["add","roll","clear","scale"],ct=class{#o=new Map;#t;#n;#e=null;constructor(e,o){this.#t=e,this.#n=o}get down(){return new Set([...this.#o.values()].flat())}press(e,...o){if(this.#o.has(e))return;let n=this.down,s=o.filter(r=>n.has(r)||this.#t({button:r,down:!0}));this.#o.set(e,s),this.#n(this.down)}release(e){let o=this.#o.get(e);if(!o)return;this.#o.delete(e);let n=this.down;for(let s of o)n.has(s)||this.#t({button:s,down:!1});this.#n(n)}releaseAll(){this.#e=null;for(let e of[...this.#o.keys()])this.release(e)}async play(e){if(this.#e)return;let o=this.#e={};for(let[n,s,r]of e)if(s?this.press(`guide ${n}`,n):this.release(`guide ${n}`),r&&await new Promise(a=>setTimeout(a,r)),this.#e!==o)return;this.#e=null}},Ot=(t,e)=>[[t,!0,e],[t,!1,0]],It=t=>Ot(t,90),De=(t,e)=>[[t,!0,60],...It(e),[t,!1,0]];function Co({key:t,code:e}){let o=/^(?:Digit|Numpad)([1-4])$/.exec(e);return o?F[o[1]-1]:F.find(n=>n[0]===t?.toLowerCase())}var ut=t=>`key ${t.code}`;function Oe(t){addEventListener("keydown",e=>{e.key==="Meta"&&t.releaseAll();let o=Co(e);!o||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),e.repeat||t.press(ut(e),o))}),addEventListener("keyup",e=>t.release(ut(e))),addEventListener("blur",()=>t.releaseAll()),addEventListener("visibilitychange",()=>document.hidden&&t.releaseAll())}var Po=90,Ie=t=>t.key===" "||t.key==="Enter";function Ao({name:t,down:e,picked:o,live:n,press:s,release:r}){let a=k(!1),l=i=>r(`pointer ${i.pointerId}`);function u(i){i.button===0&&(a.current=!0,i.currentTarget.setPointerCapture(i.pointerId),s(`pointer ${i.pointerId}`,t))}function c(i){Ie(i)&&(i.preventDefault(),i.repeat||s(ut(i),t))}function _(i){let p=a.current&&(i.detail>0||i.pointerType);a.current=!1,!p&&(s(`click ${t}`,t),setTimeout(()=>r(`click ${t}`),Po))}let f=t[0].toUpperCase();return d`
    <button
      type="button"
      class="arcade ${t} ${e?"down":""} ${o?"picked":""}"
      aria-label=${t.toUpperCase()}
      aria-keyshortcuts=${f}
      aria-disabled=${!n}
      onPointerDown=${u}
      onPointerUp=${l}
      onPointerCancel=${l}
      onLostPointerCapture=${l}
      onKeyDown=${c}
      onKeyUp=${i=>Ie(i)&&i.preventDefault()}
      onClick=${_}
      onContextMenu=${i=>i.preventDefault()}
    >
      <span class="collar"><span class="cap"></span></span>
      <span class="legend">${t} <kbd>${f}</kbd></span>
    </button>
  `}function Re({holds:t,down:e,live:o,pair:n,setPair:s}){function r(a,l){if(!n)return t.press(a,l);if(n.length===0)return s([l]);if(n[0]===l)return s([]);s(null),t.press(a,n[0],l)}return d`
    <div class="buttons" role="group" aria-label="The box's buttons">
      ${F.map(a=>d`
        <${Ao}
          name=${a}
          down=${e.has(a)}
          picked=${n?.includes(a)}
          live=${o}
          press=${r}
          release=${l=>t.release(l)}
        />
      `)}
    </div>
  `}function Ue({pair:t,setPair:e}){let o="Tap, hold or press two together, by key or by touch.";return t&&(o="Pick the first button."),t?.length&&(o=`Now press the one that goes with ${t[0].toUpperCase()}.`),d`
    <div class="chord-help">
      <p class="muted" aria-live="polite">${o}</p>
      <button type="button" class="button" aria-pressed=${!!t} onClick=${()=>e(t?null:[])}>
        Two at once
      </button>
    </div>
  `}var Lo="600 100px Cinzel, Georgia, serif",Gn=document.createElement("canvas").getContext("2d");var No=document.fonts.load(Lo).catch(()=>{});var _t=90,ft=71,Do=2.6;function pt(t,e,o){let n=e*Math.PI/3+o*Do/t;return`${(t*Math.sin(n)).toFixed(2)} ${(-t*Math.cos(n)).toFixed(2)}`}var lr=[0,1,2,3,4,5].map(t=>`M${pt(_t,t,1)}A${_t} ${_t} 0 0 1 ${pt(_t,t+1,-1)}L${pt(ft,t+1,-1)}A${ft} ${ft} 0 0 0 ${pt(ft,t,1)}Z`);var Oo={1:[4],2:[2,6],3:[2,4,6],4:[0,2,6,8],5:[0,2,4,6,8],6:[0,2,3,5,6,8]},Rt=({face:t})=>d`
  <svg class="pips ${t===1?"one":t?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Oo[t]?.map(e=>d`
      <circle cx=${9+9*(e%3)} cy=${9+9*Math.floor(e/3)} r=${t===1?5:3.2} />
    `)}
  </svg>
`;var He="/api/sim/dice";function Fe({queue:t,live:e}){let[o,n]=x(""),s=k(Promise.resolve());function r(a){s.current=s.current.then(()=>j(He)).then(({faces:l})=>qt(He,{faces:a(l)})).then(()=>n(""),l=>n(l.message))}return d`
    <section class="card forced" aria-labelledby="forced-title">
      <div>
        <h2 id="forced-title">Force the next dice</h2>
        <p class="muted">Any 1 brings a Complication.</p>
      </div>
      <div class="faces">
        ${[1,2,3,4,5,6].map(a=>d`
          <button type="button" aria-label="Force a ${a}" disabled=${!e}
            onClick=${()=>r(l=>[...l,a])}><${Rt} face=${a} /></button>
        `)}
      </div>
      <div class="queue" aria-live="polite">
        <span class="muted">${t.length?"Coming up:":"Nothing is queued, so the dice are random."}</span>
        <ol aria-label="Queued dice">${t.map(a=>d`<li><span role="img" aria-label=${a}><${Rt} face=${a} /></span></li>`)}</ol>
      </div>
      <button type="button" class="button" aria-disabled=${!e||!t.length}
        onClick=${()=>e&&r(()=>[])}>Back to random</button>
      ${o&&d`<p class="error" role="alert">${o}</p>`}
    </section>
  `}var Io=1300,Ro=3500,T=(t,e)=>({does:e,buttons:[t],steps:It(t)}),I=(t,e,o=Io)=>({does:e,buttons:[t],steps:Ot(t,o)}),Ut=(t,e,o)=>({does:o,buttons:[t,e],steps:De(t,e)}),Uo=[{title:"Tap",gestures:[T("add","Add a die; the sixth rolls all"),T("roll","Roll the dice and keep them"),T("clear","Roll, then empty the pool"),T("scale","Choose the next clock or scale")]},{title:"Hold for a second",gestures:[I("add","Let time pass"),I("roll","Peek at the secret roll",Ro),I("clear","Undo"),I("scale","Open the menu")]},{title:"Press together",gestures:[Ut("add","roll","Add a die and roll"),Ut("roll","clear","Reveal a Complication"),Ut("add","scale","Pause or resume")]},{title:"Tap while peeking",gestures:[{does:"Dismiss a Complication",buttons:["clear"],steps:[["roll",!0,2200],["clear",!0,90],["clear",!1,1200],["roll",!1,0]]}]}],Ho=[{title:"On a player's turn",gestures:[T("scale","Pick the next player"),T("add","Declare Resolve, then drop a stone"),T("roll","Declare Stamina, then pour")]},{title:"Once the move is made",gestures:[T("add","Confirm the outcome shown"),T("roll","Step to another outcome"),T("clear","Call the move off")]},{title:"After a failure or a critical",gestures:[T("scale","Pick who resists"),T("add","Resist, or try for a stone"),T("clear","Let it stand")]},{title:"Hold for a second",gestures:[I("clear","Undo"),I("scale","Empty a glass, end the game or calibrate")]}];function Be({overflow:t,holds:e,live:o,onTry:n}){let[s,r]=x(null);async function a(u){s||!o||(r(u),n(),await e.play(u.steps),r(null))}let l=u=>d`
    <li>
      <button
        type="button"
        class="gesture ${u===s?"playing":""}"
        aria-disabled=${!o||!!s}
        onClick=${()=>a(u)}
      >
        <span class="chips">
          ${u.buttons.map(c=>d`<span class="chip ${c}">${c}</span>${" "}`)}
        </span>
        <span class="does">${u.does}</span>${" "}
        <span class="try">Try</span>
      </button>
    </li>
  `;return d`
    <section class="card guide" aria-labelledby="guide-title">
      <h2 id="guide-title">Gestures</h2>
      ${(t?Ho:Uo).map(({title:u,gestures:c})=>d`
        <h3>${u}</h3>
        <ul aria-label=${u}>${c.map(l)}</ul>
      `)}
      <p class="muted">
        ${t&&"With no game under way, ADD starts one. "}
        In a menu, SCALE is next, ROLL is previous, ADD chooses and CLEAR goes back.
      </p>
    </section>
  `}var Fo=2.2,Bo=255*.6,Ge=480,We=96,Ht=2*Math.PI,Go=120,Wo=1e3,jo=matchMedia("(prefers-reduced-motion: reduce)");function Vo(t){let e=Math.max(Bo,...t);return t.map(o=>Math.round(255*(o/e)**(1/Fo)))}function je(t){let e=t.getContext("2d"),o=t.width/2;return e.setTransform(o,0,0,o,o,o),e.clearRect(-1,-1,2,2),e}function dt(t,e,o,n,s,r){t.beginPath(),t.arc(0,0,n,(e-.25)*Ht,(o-.25)*Ht),t.lineWidth=s,t.strokeStyle=r,t.stroke()}function qo(t,e,o){let n=je(t),s=je(e);o.map(Vo).forEach(([r,a,l],u)=>{let c=u/o.length,_=(u+1)/o.length,f=(Math.max(r,a,l)/255)**2;dt(n,c,_,.8,.3,`rgb(${r} ${a} ${l})`),dt(s,c,_,.8,.4,`rgb(${r} ${a} ${l} / ${f})`);let i=(c+_)/2*Ht,[p,m]=[.8*Math.sin(i),-.8*Math.cos(i)],$=n.createRadialGradient(p,m,0,p,m,Math.min(.36,2.4/o.length));$.addColorStop(0,`rgb(255 255 255 / ${.6*f})`),$.addColorStop(1,"rgb(255 255 255 / 0)"),dt(n,c,_,.8,.3,$)}),n.globalCompositeOperation="destination-out";for(let r=0;r<6;r++)dt(n,r/6-.005,r/6+.005,.8,.34,"#000");n.globalCompositeOperation="source-over"}function Ve({pixels:t}){let e=k(),o=k(),n=k(0);return st(()=>{function s(){n.current=performance.now(),qo(e.current,o.current,t)}if(!jo.matches||performance.now()-n.current>Wo)return s();let r=setTimeout(s,Go);return()=>clearTimeout(r)},[t]),d`
    <div class="ring" role="img" aria-label="The ring of six lights">
      <canvas class="halo" ref=${o} width=${We} height=${We}></canvas>
      <canvas class="diffuser" ref=${e} width=${Ge} height=${Ge}></canvas>
      <svg class="boss" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="43" />
        <path d="M-15-24h30M-15 24h30M-11-24c0 16 9 17 9 24s-9 8-9 24M11-24c0 16-9 17-9 24s9 8 9 24" />
        <path class="sand" d="M-7 21c1-5 4-7 7-9 3 2 6 4 7 9zM-5-12h10L0-5z" />
      </svg>
    </div>
  `}var Ft=128,Bt=64,zo=[214,238,255,255];function Ko(t,e){let o=atob(e),n=new ImageData(Ft,Bt);for(let s=0;s<Ft*Bt;s++)o.charCodeAt(s>>3)&128>>(s&7)&&n.data.set(zo,s*4);t.getContext("2d").putImageData(n,0,0)}function qe({bits:t,contrast:e}){let o=k();st(()=>Ko(o.current,t),[t]);let n=.35+.65*Math.sqrt(e/255);return d`
    <div class="screen" role="img" aria-label="The screen">
      <canvas ref=${o} width=${Ft} height=${Bt} style=${{opacity:n}}></canvas>
    </div>
  `}function ze({mode:t,live:e,onError:o}){let n=k("time"),s=t==="overflow";t&&!s&&(n.current=t);function r(){e&&Kt("set_mode",{mode:s?n.current:"overflow"}).then(()=>o(""),a=>o(a.message))}return d`
    <button type="button" class="button switch" aria-disabled=${!e} onClick=${r}>
      ${s?"Back to the dice":"Play Overflow"}
    </button>
  `}function Gt(t,e){let o=t.findIndex(([l])=>l>=e);if(o<=0)return o?1/0:0;let[[n,s],[r,a]]=t.slice(o-1);return s+(a-s)*(e-n)/(r-n)}var Ke=(t,e)=>Math.min(Gt(t.map(([o,n])=>[n,o]),e),t.at(-1)[0]);function Ze(t,e,o=0){let n=e.at(-1)[0],s=[];for(let r of t){let a=8*Math.cbrt(3*r.grams/2.5/(4*Math.PI)),l={x:o,y:1/0};for(let u=o;u<n-a;u+=1)for(let c of r.number%2?[u,-u]:[-u,u]){let _=Math.max(Gt(e,u)+a*.8,Gt(e,u+a*.8)+a*.45);for(let f of s){let i=((a+f.r)*.72)**2-(c-f.x)**2*.72;i>0&&(_=Math.max(_,f.y+Math.sqrt(i)*.85))}_<l.y&&(l={x:c,y:_})}s.push({...r,...l,r:a})}return s}var Je=["#a39c92","#7e8288","#c2b49b","#8d7b6c","#666d70"],Ye=-76,Zo=34,Jo=60,Xe=t=>`M${[...t.map(([e,o])=>`${-e} ${-o}`).reverse(),...t.map(([e,o])=>`${e} ${-o}`)].join("L")}`,ht=t=>`transform: translateY(${-t}px)`,Qe=`M-160 0${"q10 -1.1 20 0t20 0".repeat(9)}`;function to({stones:t,outline:e,clear:o}){return O(()=>Ze(t,e,o),[t.map(s=>s.number).join()]).map(({number:s,x:r,y:a,r:l})=>d`
    <g class="stone" key=${s}>
      <g transform="translate(${r} ${-a}) rotate(${s*47%40-20})">
        <ellipse rx=${l*1.08} ry=${l*.8} fill=${Je[s%Je.length]} />
        <ellipse rx=${l*1.08} ry=${l*.8} fill="url(#pebble)" stroke="#0007" stroke-width="0.4" />
      </g>
    </g>
  `)}function Yo({tray_g:t,plugged:e}){let o=t?Math.min(1.5+t/Jo,7):0;return d`
    <rect class="puddle" x="-123" y="30" width="246" height="8" style=${`${ht(o)}; opacity: ${o?1:0}`} />
    <rect x="-135" y="31" width="270" height="9" fill="var(--card)" />
    <path d="M-127 20l4 11h246l4 -11" fill="none" stroke="#7d7468" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round" />
    <path d="M-96 19v10m3 -10v10" stroke=${t>=1?"#8fdcff":"#b8935a"} stroke-width="1.1" />
    <path d="M-36 30v-6h16v6zM20 11v5h16v-5z" fill="#4b433b" />
    <rect x="-36" y="16" width="72" height="8" rx="1" fill="#aeb3b8" />
    <path d="M-5 20h10" stroke="#17130f" stroke-width="4.5" stroke-linecap="round" />
    <rect x="-62" y="7" width="124" height="4.5" rx="2" fill="#6a4226" />
    <path d=${e?"M36 20c30 0 40 -8 66 -8h12":"M36 20c24 0 34 -9 60 -5"} fill="none" stroke="#8a8073" stroke-width="1.3" />
    <rect x="110" y="6" width="22" height="11" rx="2" fill="#1d4a31" stroke="#3c7a55" stroke-width="0.6" />
    <circle cx="127" cy="11.5" r="1.8" fill=${e?"#9dffbd":"#10241a"} />
  `}function Xo({pouring:t,level_mm:e}){return d`
    <path class="stream" d="M${Ye-7} -122q7 4 7 22V${-e}" opacity=${t?1:0} />
    <g transform="translate(${Ye-7} -122)">
      <g class="jug ${t?"tipped":""}">
        <path d="M-1.5 7L-4 29h-14l-2.5 -22z" fill="url(#water)" />
        <path d="M0 0L-3.5 30h-15L-22 0" fill="#ffffff10" stroke="#cfe3ea" stroke-opacity="0.75" stroke-linejoin="round" />
      </g>
    </g>
  `}function eo({scene:t,label:e}){let{outlines:o,level_mm:n,boat_bottom_mm:s,boat:r,stones:a,spilling:l,bumps:u,float_up:c}=t,[_,f]=[Xe(o.vessel),Xe(o.boat)],[i,p]=o.vessel.at(-1),[m,$]=o.boat.at(-1),g=Ke(o.vessel,p-16)-11,y=h=>d`
    <g clip-path="url(#inside)">
      <g class="eased" style=${ht(n)}>
        <g class="swell" key=${`${u} ${a.length} ${t.pouring}`}>
          <path d="${Qe}V120H-160z" fill=${h} />
          <path d=${Qe} fill="none" stroke="#c9f0ff" stroke-width="0.7" stroke-opacity="0.7" />
        </g>
      </g>
    </g>
  `;return d`
    <svg class="bowls" viewBox="-135 -142 270 177" role="img" aria-label=${e}>
      <defs>
        <linearGradient id="water" x2="0" y2="1">
          <stop stop-color="#4fb4dc" /><stop offset="0.65" stop-color="#14496f" />
        </linearGradient>
        <linearGradient id="glaze">
          <stop stop-color="#efe3cd" /><stop offset="0.5" stop-color="#cdbb9d" /><stop offset="1" stop-color="#9c886b" />
        </linearGradient>
        <linearGradient id="copper">
          <stop stop-color="#3a2110" /><stop offset="0.65" stop-color="#8a5626" /><stop offset="1" stop-color="#4a2b13" />
        </linearGradient>
        <radialGradient id="pebble" cx="0.35" cy="0.25" r="0.85">
          <stop stop-color="#fff6" /><stop offset="0.5" stop-color="#fff0" /><stop offset="1" stop-color="#0008" />
        </radialGradient>
        <clipPath id="inside"><path d=${_} /></clipPath>
      </defs>
      <${Yo} ...${t} />
      <g class="run-off" opacity=${l?1:0}>
        ${[-1,1].map(h=>d`<path class="stream" d="M${h*(i-2)} ${-p-1}q${h*9} -2 ${h*9} 14V29" />`)}
      </g>
      <g class=${u?`bumped${u%2}`:""}>
        <path d="M-34 7l3 -9h62l3 9z" fill="#a8957a" />
        <path d=${_} fill="none" stroke="url(#glaze)" stroke-width="8" stroke-linejoin="round" />
        <path d=${_} fill="#241e19" />
        ${y("url(#water)")}
        <${to} stones=${a.filter(h=>!h.in_boat)} outline=${o.vessel} clear=${Zo} />
        <path d="M${i+2} ${-p}v-5H${g}v22" fill="none" stroke="#b9bec3" stroke-width="1.1" />
        <rect class="eased" x=${g-4} y=${-p+9} width="8" height="7" rx="2"
          fill=${c?"var(--danger)":"#e9e4da"} style=${ht(c?9:0)} />
        <g class="eased boat ${r}" style=${ht(s)}>
          <path d=${f} fill="url(#copper)" />
          <${to} stones=${a.filter(h=>h.in_boat)} outline=${o.boat} />
          <path d="M${-m} ${-$}H${m}" stroke="#e6b868" stroke-opacity="0.45" stroke-width="0.7" />
          <path d=${f} fill="none" stroke="var(--brass)" stroke-width="2" stroke-linecap="round" />
        </g>
        <g class="eased" opacity=${r==="swamped"?.5:0}>${y("#2b83b0")}</g>
      </g>
      <${Xo} ...${t} />
    </svg>
  `}var Wt="/api/sim/vessel",Qo=[4,8,20,60],ro=[30,100,500],oo=6,tn=180,en={floats:"The Boat floats",grounded:"The Boat is aground",swamped:"The Boat has sunk"};function no({boat:t,stones:e,outlines:o,level_mm:n,tray_g:s,plugged:r}){let a=e.filter(u=>u.in_boat).length,l=Math.round(o.vessel.at(-1)[1]-n);return[`${en[t]}, with ${lt(a,"stone").toLowerCase()}.`,l>0?`The water is ${l} mm under the rim.`:"The water is at the rim.",s>=1&&`${Math.round(s)} g ran into the tray.`,!r&&"The pod is unplugged."].filter(Boolean).join(" ")}function on({pour:t,disabled:e}){let[o,n]=x(!1),s=k(!1),r=()=>n(!1),a=f=>f.key===" "||f.key==="Enter";L(()=>{if(!o||e)return;let f=setInterval(()=>t(oo),tn);return addEventListener("blur",r),()=>{clearInterval(f),removeEventListener("blur",r)}},[o,e]);function l(){t(oo),n(!0)}function u(f){f.button===0&&(s.current=!0,f.currentTarget.setPointerCapture(f.pointerId),l())}function c(f){a(f)&&(f.preventDefault(),f.repeat||l())}function _(){s.current||t(ro[0]),s.current=!1}return d`
    <button type="button" class="button hold ${o?"primary":""}" aria-disabled=${e}
      onPointerDown=${u} onLostPointerCapture=${r} onBlur=${r}
      onKeyDown=${c} onKeyUp=${f=>a(f)&&(f.preventDefault(),r())}
      onClick=${_} onContextMenu=${f=>f.preventDefault()}>Hold to pour</button>
  `}function so({live:t}){let{view:e}=at(`${Wt}/live`,Wt),[o,n]=x(""),s=k(Promise.resolve()),r=k("");function a(c,_){t&&(s.current=s.current.then(()=>zt(Wt,{do:c,grams:_})).then(()=>n(""),f=>n(f.message)))}let l=(c,_,f,i)=>d`
    <button type="button" class="button" aria-label=${i} aria-disabled=${!t}
      onClick=${()=>a(_,f)}>${c}</button>
  `,u=(c,_)=>d`
    <div class="deeds" role="group" aria-label=${c}><h3>${c}</h3><div>${_}</div></div>
  `;return e&&!e.pouring&&!e.spilling&&(r.current=no(e)),d`
    <section class="card vessel" aria-labelledby="vessel-title">
      <h2 id="vessel-title">The Vessel and the Boat</h2>
      ${e?d`<${eo} scene=${e} label="The bowls in section, on a weight sensor above a tray" />`:d`<div class="bowls"></div>`}
      <p class="state" aria-hidden="true">${e&&no(e)}</p>
      <p class="spoken" aria-live="polite">${r.current}</p>
      ${u("Stones",[...Qo.map(c=>l(`${c} g`,"stone",c,`Drop a stone of ${c} g`)),l("Miss","miss",void 0,"Miss the Boat"),l("Fish out","remove",void 0,"Fish out a stone")])}
      ${u("Water",[d`<${on} pour=${c=>a("pour",c)} disabled=${!t} />`,...ro.map(c=>l(`${c} g`,"pour",c,`Pour ${c} g`))])}
      ${u("Table",[l("Bump","bump"),e?.plugged===!1?l("Plug in","plug"):l("Unplug","unplug"),l("Fresh bowls","reset")])}
      <p class="error" role="alert">${o}</p>
      <p class="muted note">The sensor cannot feel a miss or a sinking: step to those with ROLL.</p>
    </section>
  `}var nn=["drop","rattle","clear","bell"],ao={ring:Array(6).fill([0,0,0]),screen:"",contrast:255,dice:[]},rn={connecting:"Connecting",live:"Live",offline:"Offline",unpaired:"Not paired"},mt={...ao,...V("/api/sim/live"),status:"connecting",volume:100,down:new Set};function $t(t){mt={...mt,...t},he(d`<${un} ...${mt} />`,document.getElementById("app"))}var gt=new it("sim"),vt=new ct(t=>sn.send(t),t=>$t({down:t})),sn=Lt("/api/sim/live",{probe:"/api/sim/dice",onMessage({sounds:t=[],...e}){$t(e);for(let o of t)gt.play(o,mt.volume)},onStatus(t){vt.releaseAll(),$t(t==="live"?{status:t}:{...ao,status:t})}});function an({status:t,refusal:e}){return d`
    <div role="alert">
      ${e&&d`<p class="banner">${e}</p>`}
      ${t==="offline"&&d`
        <p class="banner">
          <strong>The simulator is offline.</strong> This page reconnects by itself
          once <code>tensionclock sim</code> is running again.
        </p>
      `}
      ${t==="unpaired"&&d`
        <p class="banner">
          <strong>This browser is not paired.</strong> To pair it, open the link
          that <code>tensionclock sim</code> printed in its terminal.
        </p>
      `}
    </div>
  `}function ln({shown:t,view:e}){return d`
    <p class="caption" role="status">
      ${t&&e&&d`
        <span class="muted" key=${e.news.beat}>${Ne(e)}</span> <span>${Dt(e)}</span>
      `}
    </p>
  `}function cn(){let[t,e]=x(gt.muted);return d`<button type="button" class="button" aria-pressed=${t} onClick=${()=>e(gt.muted=!t)}>Mute</button>`}function un({status:t,ring:e,screen:o,contrast:n,dice:s,down:r}){let[a,l]=x(null),[u,c]=x(""),{view:_}=at("/api/live"),f=_?.mode==="overflow",i=k(),p=t==="live",m=O(()=>d`<${so} live=${p} />`,[p]);return L(()=>{if(p)for(let $ of nn)gt.load($)},[p]),d`
    <header class="masthead">
      <h1>Tension Clock <small>Simulator</small></h1>
      <nav aria-label="Other pages">
        <a href="/gm" target="_blank">GM console</a>
        <a href="/" target="_blank">Players' view</a>
      </nav>
      <span class="status ${t}">${rn[t]}</span>
      <${ze} mode=${_?.mode} live=${p} onError=${c} />
      <${cn} />
    </header>
    <${an} status=${t} refusal=${u} />
    <main class=${f?"overflow":""}>
      <section class="tabletop" aria-label="The box">
        <div class="box" ref=${i}>
          <div class="plate">
            <${Ve} pixels=${e} />
            <${qe} bits=${o} contrast=${n} />
            <${Re} holds=${vt} down=${r} live=${p} pair=${a} setPair=${l} />
          </div>
        </div>
        <${ln} shown=${p||t==="connecting"} view=${_} />
        <${Ue} pair=${a} setPair=${l} />
      </section>
      ${f&&m}
      <${Be} overflow=${f} holds=${vt} live=${p} onTry=${()=>i.current.scrollIntoView({block:"nearest"})} />
      ${!f&&d`<${Fe} queue=${s} live=${p} />`}
    </main>
  `}Oe(vt);$t({});
